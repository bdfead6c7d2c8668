// What a cell says, as one line of plain text.
import { EMOJI } from '../page/dom.js';
import { tidy } from './check.js';
import { lineOf, lowered, raised, UNREADABLE } from './formula.js';

const HIDDEN = '[hidden],[aria-hidden=true i]';
/** WordPress wraps a recording in a player, whose labels are text. */
const PLAYER = 'audio,.mejs-container,.mejs-offscreen';
/** A list inside an item holds items of its own. */
const NOT_CONTENT = `rt,rp,script,style,template,noscript,li ul,li ol,${PLAYER}`;
const BREAKS_WORDS = 'br,p,div,li,figure,figcaption,h1,h2,h3,h4,h5,h6';
/** KaTeX and MathJax draw a formula in pieces, and keep its MathML beside them. */
const FORMULA = 'math,.katex,mjx-container';

function read(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return node.textContent!;
  const isContent = node.nodeType === node.ELEMENT_NODE && !(node as Element).matches(HIDDEN);
  return isContent ? contentOf(node as HTMLImageElement) : '';
}

function contentOf(element: HTMLElement & { alt?: string }): string {
  if (element.matches(NOT_CONTENT)) return '';
  if (element.matches(EMOJI) && element.alt) return element.alt;
  if (element.matches(FORMULA)) {
    const math = element.localName === 'math' ? element : element.querySelector('math');
    return math ? lineOf(math) : UNREADABLE;
  }
  const text = [...element.childNodes].map(read).join('');
  // Google Docs writes a style where others write a tag.
  const level = element.style?.verticalAlign;
  if (element.localName === 'sup' || level === 'super') return raised(text);
  if (element.localName === 'sub' || level === 'sub') return lowered(text);
  return element.matches(BREAKS_WORDS) ? ` ${text} ` : text;
}

/** Null where it holds a formula that cannot be read. */
export function textOf(holder: Element) {
  const text = tidy(contentOf(holder as HTMLElement));
  return text.includes(UNREADABLE) ? null : text;
}
