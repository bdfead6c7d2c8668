import { languageCode } from '../../src/languages/language-code.ts';

/** By language. The build takes them from src/locales/. */
declare const MESSAGES: Record<string, { recorded: string; notRecorded: string }>;

/** When the platform took a result, and the learner's mark there, from 0 to 100. */
export interface Receipt {
  at: Date;
  mark: number;
}

const notices = new WeakMap<Element, Element>();

function wordsFor(receipt: Receipt | undefined, lang: string) {
  const { recorded, notRecorded } = MESSAGES[lang]!;
  if (!receipt) return notRecorded;
  return recorded
    .replace('{time}', receipt.at.toLocaleTimeString(lang, { timeStyle: 'short' }))
    .replace('{mark}', (receipt.mark / 100).toLocaleString(lang, { style: 'percent' }));
}

/** Says in the game's result that it was recorded, or with no receipt that it was not. */
export function showReceipt(game: Element, receipt: Receipt | undefined) {
  const asked = languageCode(game.closest('[lang]')?.getAttribute('lang') ?? '');
  const lang = Object.keys(MESSAGES).find((known) => known === asked) ?? 'en';
  const textContent = wordsFor(receipt, lang);
  // Each try that fails would be announced again.
  if (notices.get(game)?.textContent === textContent) return;
  notices.get(game)?.remove();
  const role = receipt ? 'status' : 'alert';
  const notice = Object.assign(document.createElement('p'), {
    slot: 'result',
    role,
    dir: 'auto',
    lang,
    textContent,
  });
  notice.style.cssText = receipt
    ? 'margin:0;font-size:.875em;font-weight:600;text-wrap:balance'
    : 'margin:0;padding:.4em .8em;border:2px solid;border-radius:8px;font-weight:600';
  game.prepend(notice);
  notices.set(game, notice);
}
