// What is stored for a game belongs to its place: its `series`, else where it stands in the site.
import { hashOf } from '../run/packed-run.js';
import type { Store } from './guarded-store.js';

/** The element's `id`, or else its position among its kind, through any shadow roots above it. */
function positionOf(element: Element): unknown[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const own = element.id || [...root.querySelectorAll(element.localName)].indexOf(element);
  // A document has a `host` only where the page names a form or picture so.
  return root.nodeType === root.DOCUMENT_FRAGMENT_NODE && 'host' in root
    ? [...positionOf(root.host), root.host.localName, own]
    : [own];
}

/** Hashed, so that no address is stored. `details` tell apart what one place holds. */
const keyOf = (element: Element, place: unknown[], details: unknown) =>
  `${element.localName}/${hashOf([...place, details])}`;

export const keyOnPage = (element: Element, details?: unknown) =>
  keyOf(element, [element.ownerDocument.location?.pathname, positionOf(element)], details);

export function keyAtPlace(
  element: Element & { series: string | null },
  store: Store | null,
  details?: unknown,
) {
  if (store?.isOnePlace) return keyOf(element, [positionOf(element)], details);
  return element.series ? keyOf(element, [element.series], details) : keyOnPage(element, details);
}
