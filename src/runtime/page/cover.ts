import { deepActiveElement, isRendered } from './dom.js';
import { emit } from './events.js';
import { hasLaterCode, withLaterCode } from './later-code.js';
import { isOurs, members, refreshPage } from './members.js';

/** Being covered is one state for the whole page. */
export const cover = { raised: false, changes: 0 };

let restoreFocus: (() => void) | undefined;

function focusRestorer(element: HTMLElement) {
  const root = element.getRootNode() as ShadowRoot;
  // The pause may end the screen that had focus, and the game then has another thing to do next.
  return () =>
    (element.isConnected ? element : root.querySelector<HTMLElement>('[data-next]'))?.focus({
      preventScroll: true,
    });
}

export function setCovered(raised: boolean, document: Document) {
  if (raised === cover.raised) return;
  const focused = deepActiveElement(document);
  if (raised && focused) restoreFocus = focusRestorer(focused);

  cover.raised = raised;
  const change = ++cover.changes;
  refreshPage();
  // The games are hidden already. The spreadsheet and a shell's own cover follow.
  if (!hasLaterCode()) withLaterCode(refreshPage);

  if (!raised) {
    // A visitor who has meanwhile moved on to the page's own fields is left there.
    const movedOn = focused && focused !== document.body && !isOurs(focused) && isRendered(focused);
    if (!movedOn) restoreFocus?.();
    restoreFocus = undefined;
  }
  // A listener may flip the cover again, and that change has then told everyone.
  for (const member of [...members]) if (change === cover.changes) member.coverChanged();
}

export const emitCoverChange = (from: Element) =>
  emit(from, cover.raised ? 'game-cover' : 'game-uncover', null);
