import { mergeSimultaneousWrites } from '../storage/simultaneous-writes.js';
import { watchBossKey } from '../features/boss-key/double-escape.js';
import { pageElements, refreshPage, type PageElement } from './elements.js';

const documents = new Map<PageElement, Document>();

function followOtherTab(event: StorageEvent) {
  mergeSimultaneousWrites(event);
  refreshPage();
}

function setListening(document: Document, listening: boolean) {
  const method = listening ? 'addEventListener' : 'removeEventListener';
  document[method]('visibilitychange', refreshPage);
  document.defaultView?.[method]('storage', followOtherTab as EventListener);
  // On the window, so that the page's own handlers have had their turn.
  document.defaultView?.[method]('keydown', watchBossKey as EventListener);
}

/** A document has one set of listeners, for as long as it holds any shell or game. */
export function joinPage(one: PageElement) {
  pageElements.add(one);
  documents.set(one, one.element.ownerDocument);
  setListening(one.element.ownerDocument, true);
}

export function leavePage(one: PageElement) {
  const document = documents.get(one);
  pageElements.delete(one);
  documents.delete(one);
  if (document && ![...documents.values()].includes(document)) setListening(document, false);
}
