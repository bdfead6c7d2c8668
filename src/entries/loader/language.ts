import { languageCode } from '../../languages/language-code.js';

function nearestLang(element: Element | undefined): string {
  const holder = element?.closest('[lang]:not([lang=""]),[data-memory-game][data-lang]');
  if (holder) return holder.getAttribute('lang') ?? holder.getAttribute('data-lang')!;
  return element ? nearestLang((element.getRootNode() as ShadowRoot).host) : '';
}

/** The language whose file a game at this place needs, if any. */
export function languageAt(element: Element) {
  const lang = languageCode(nearestLang(element));
  return BUILT.languages.includes(lang!) && lang;
}
