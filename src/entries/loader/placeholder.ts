// Keeps a game's place in the layout, the Tab order and the accessibility tree until its code runs.
import type { Language } from '../../languages/messages.js';
import { frameHeight } from '../../ui/frame/height.js';
import { loaderStrings } from './strings.js';

/** Lists the attributes that were added, so that they come off a copy of the element too. */
const WAITING = 'data-game-waiting';
const RETRY = 'data-game-retry';
const WIDTH = 'var(--game-max-width,480px)';
const ENGLISH = { lang: 'en', dir: 'ltr', messages: loaderStrings };

// The padding is the frame's height. A constructed sheet passes any Content Security Policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(
  `@media screen{[${WAITING}]:not([hidden]){display:block;box-sizing:border-box;font-size:medium;` +
    `padding-top:${frameHeight(`min(100%,${WIDTH})`)};` +
    `background:linear-gradient(#8881,#8881) top/${WIDTH} 100% no-repeat}` +
    `[${WAITING}] [slot]{display:none}[${WAITING}][data-memory-game]{content-visibility:hidden}}`,
);

// Not `:focus-within`, which Chromium forgets when the shell around the element is defined.
export const hasFocus = (element: Element) =>
  element.contains((element.getRootNode() as Document).activeElement);

/** Leaves the element as the page wrote it. */
export function clearPlaceholder(element: Element) {
  element.querySelector(`:scope>[${RETRY}]`)?.remove();
  for (const name of element.getAttribute(WAITING)?.split(',') ?? []) element.removeAttribute(name);
  element.removeAttribute(WAITING);
}

export function showPlaceholder(element: Element, name: string) {
  clearPlaceholder(element);
  const sheets = (element.getRootNode() as Partial<Document>).adoptedStyleSheets;
  if (!sheets?.includes(sheet)) sheets?.push(sheet);
  const added = Object.entries({
    tabindex: '0',
    role: 'group',
    'aria-label': name,
    'aria-busy': 'true',
  }).filter(([attribute]) => !element.hasAttribute(attribute));
  for (const [attribute, value] of added) element.setAttribute(attribute, value);
  element.setAttribute(WAITING, `${added.map(([attribute]) => attribute)}`);
}

/** Shows the page's own fallback, and under it what went wrong and a button. */
export function showFailure(
  element: HTMLElement,
  language: Language | undefined,
  retry: () => void,
) {
  const hadFocus = hasFocus(element);
  const { lang, dir, messages } = language ?? ENGLISH;
  const note = Object.assign(document.createElement('p'), { lang, dir, role: 'status' });
  const button = Object.assign(document.createElement('button'), { type: 'button' });
  clearPlaceholder(element);
  button.textContent = `${messages['unloaded.retry']}`;
  button.style.cssText = 'display:block;min-height:44px;margin:.5em 0;padding:0 1em;font:inherit';
  button.onclick = retry;
  note.setAttribute(RETRY, '');
  note.append(`${messages.unloaded}`, button);
  element.append(note);
  if (hadFocus) button.focus({ preventScroll: true });
}
