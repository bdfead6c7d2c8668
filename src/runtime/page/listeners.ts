import { mendClashes } from '../storage/later.js';
import { watchBossKey } from './boss-key.js';
import { hasLaterCode } from './later-code.js';
import { members, refreshPage, type Member } from './members.js';

const documents = new Map<Member, Document>();

function followOtherTab(event: StorageEvent) {
  if (hasLaterCode()) mendClashes(event);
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
export function joinPage(member: Member) {
  members.add(member);
  documents.set(member, member.element.ownerDocument);
  setListening(member.element.ownerDocument, true);
}

export function leavePage(member: Member) {
  const document = documents.get(member);
  members.delete(member);
  documents.delete(member);
  if (document && ![...documents.values()].includes(document)) setListening(document, false);
}
