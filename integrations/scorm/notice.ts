import { languageCode } from '../../src/languages/language-code.ts';

/** The `notRecorded` message by language, which the build takes from src/locales/. */
declare const NOT_RECORDED: Record<string, string>;

const notices = new WeakMap<Element, Element>();

/** Says in the game's result that it was not recorded, or takes that back. */
export function showNotRecorded(game: Element, isShown: boolean) {
  notices.get(game)?.remove();
  if (!isShown) return;
  const asked = languageCode(game.closest('[lang]')?.getAttribute('lang') ?? '');
  const lang = Object.keys(NOT_RECORDED).find((known) => known === asked) ?? 'en';
  const notice = Object.assign(document.createElement('p'), {
    slot: 'result',
    role: 'alert',
    dir: 'auto',
    lang,
    textContent: NOT_RECORDED[lang],
  });
  notice.style.cssText = 'padding:.4em .8em;border:2px solid;border-radius:8px;font-weight:600';
  game.prepend(notice);
  notices.set(game, notice);
}
