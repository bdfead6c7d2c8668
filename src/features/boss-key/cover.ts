import { deepActiveElement, isRendered } from '../../page/dom.js';
import { emit } from '../../page/emit.js';
import { isOurs, pageElements, refreshPage } from '../../page/elements.js';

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

  if (!raised) {
    // A visitor who has meanwhile moved on to the page's own fields is left there.
    const movedOn = focused && focused !== document.body && !isOurs(focused) && isRendered(focused);
    if (!movedOn) restoreFocus?.();
    restoreFocus = undefined;
  }
  // A listener may flip the cover again, and that change has then told everyone.
  for (const one of [...pageElements]) if (change === cover.changes) one.coverChanged();
}

export const emitCoverChange = (from: Element) =>
  emit(from, cover.raised ? 'game-cover' : 'game-uncover', null);
