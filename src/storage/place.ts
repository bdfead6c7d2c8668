import { hashOf } from '../run/packed-run.js';

/** The element's `id`, or else its position among its kind, through any shadow roots above it. */
function placeOf(element: Element): unknown[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const own = element.id || [...root.querySelectorAll(element.localName)].indexOf(element);
  // A document has a `host` only where the page names a form or picture so.
  return root.nodeType === root.DOCUMENT_FRAGMENT_NODE && 'host' in root
    ? [...placeOf(root.host), root.host.localName, own]
    : [own];
}

/** The key of what is kept for this game on this page. A hash, so that no address is stored. */
export const slotOf = (element: Element, tag: string, options: unknown) =>
  `${tag}/${hashOf([element.ownerDocument.location?.pathname, placeOf(element), options])}`;
