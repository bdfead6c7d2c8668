export const warn = (message: string) => console.warn(`memory-games: ${message}`);

const warnings = new WeakMap<object, Set<string>>();

/** Warns once for each subject, such as an element, however often it renders. */
export function warnOnce(subject: object, message: string) {
  const said = warnings.get(subject) ?? new Set();
  if (!said.has(message)) warn(message);
  warnings.set(subject, said.add(message));
}

/** The node, then each node above it, across shadow roots. */
export function ancestry(start: Node): Node[] {
  const nodes = [];
  for (let node: Node | null = start; node; node = parentOf(node)) nodes.push(node);
  return nodes;
}

// Tells a shadow root by its type: `instanceof` fails for nodes of another document.
const parentOf = (node: Node) =>
  node.nodeType === node.DOCUMENT_FRAGMENT_NODE ? (node as ShadowRoot).host : node.parentNode;

export function deepActiveElement(document: Document) {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return active as HTMLElement | null;
}

export const isRendered = (element: Element) =>
  element.checkVisibility?.() ?? element.getClientRects().length > 0;

export function isOnScreen(element: Element) {
  const { top, right, bottom, left } = element.getBoundingClientRect();
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView ?? window;
  return isRendered(element) && bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
}

/** Whether the HTML parser has passed the element's end tag. */
export const isParsed = (element: Element) =>
  element.ownerDocument.readyState !== 'loading' ||
  ancestry(element).some((node) => node.nextSibling);

/** Pictures that editors put in place of emoji, and that count as text. */
export const EMOJI = '.emoji,.wp-smiley';

/** The pictures that can be a deck's faces. */
export const PICTURE = `img:not(${EMOJI},noscript *)`;
