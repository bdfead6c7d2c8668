// Writes powers, indices and MathML as one line of text that means the same.

/** Stands for what one line cannot say, such as a matrix. HTML text never holds it. */
export const UNREADABLE = '\0';

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ';
const NUMBER_SETS = 'ℂℕℙℚℝℤ';
/** Marks that stand high in any case. */
const HIGH_MARKS = /^[′″‴'*°®™†ºª]*$/;
/** Needs no brackets: a number or a letter, with any power or index, or a bracketed whole. */
const ONE_TERM = /^(([\d.,]+|\p{L})[\p{No}\p{Lm}]*|\([^()]*\))$/u;
/** What may stand beside a fraction or a root with no doubt where that ends. */
const SETS_APART = /^[-−+±=≠≈<>≤≥,;()[\]\s]?$/;

const formOf = (character: string, forms: string) =>
  [...forms].find((form) => form.normalize('NFKC') === character);

/** In small characters where Unicode has them all, else as `^(…)` or `_(…)`. */
function shifted(text: string, forms: string, sign: string) {
  const inner = text.trim().replace('∘', '°');
  const small = [...inner.replace(/\s/g, '').replace(/[-–]/g, '−')].map((it) => formOf(it, forms));
  const line = small.every(Boolean) ? small.join('') : `${sign}(${inner})`;
  return text.replace(text.trim(), () => (HIGH_MARKS.test(inner) ? inner : line));
}

export const raised = (text: string) => shifted(text, RAISED, '^');
export const lowered = (text: string) => shifted(text, LOWERED, '_');

const term = (text = '') => (ONE_TERM.test(text.trim()) ? text.trim() : `(${text.trim()})`);

/** The one element that these wrappers hold, else the outermost that holds more. */
const unwrapped = (element: Element): Element =>
  element.matches('mrow,mstyle,mpadded') && element.children.length === 1
    ? unwrapped(element.children[0]!)
    : element;

/** Brackets a fraction or a root that its neighbours would run into. */
function inRow(elements: Element[], lines: string[]) {
  const written = lines.map((line, at) => {
    const element = unwrapped(elements[at]!);
    if (!element.matches('mfrac,msqrt,mroot')) return line;
    const before = element.localName === 'msqrt' ? '' : lines.slice(0, at).join('').slice(-1);
    const after = lines
      .slice(at + 1)
      .join('')
      .charAt(0);
    const isMixedNumber = /\d/.test(before) && /^\d+\/\d+$/.test(line);
    if (isMixedNumber) return ` ${line}`;
    const isClear = SETS_APART.test(before) && SETS_APART.test(after) && !/[([]/.test(after);
    return isClear ? line : `(${line})`;
  });
  return written.join('');
}

function token(element: Element) {
  // U+2061 stands between a function and its argument. The next three are never seen.
  const text = element.textContent!.replace(/\u2061/g, ' ').replace(/[\u2062-\u2064]/g, '');
  if (element.getAttribute('mathvariant') === 'double-struck') {
    return formOf(text.trim(), NUMBER_SETS) ?? UNREADABLE;
  }
  return element.localName === 'mtext' ? text : text.trim() || text;
}

export function lineOf(element: Element): string {
  const name = element.localName;
  if (/^m(i|n|o|text)$/.test(name)) return token(element);
  const children = [...element.children];
  if (name === 'semantics') return children[0] ? lineOf(children[0]) : '';
  const lines = children.map(lineOf);
  const [first = '', second = '', third = ''] = lines;
  const withScripts = (scripts: string) => {
    const isCompound = children[0] && unwrapped(children[0]).matches('mfrac,msqrt,mroot,msup');
    return isCompound ? `(${first})${scripts}` : first.replace(/ ?$/, (space) => scripts + space);
  };
  switch (name) {
    case 'math':
    case 'mrow':
    case 'mstyle':
    case 'mpadded':
      return inRow(children, lines);
    case 'mspace':
      return ' ';
    case 'mphantom':
      return '';
    case 'mfrac':
      // With no bar it is a binomial coefficient.
      if (parseFloat(element.getAttribute('linethickness')!) === 0) return UNREADABLE;
      return `${term(first)}/${term(second)}`;
    case 'msup':
      return withScripts(raised(second));
    case 'msub':
      return withScripts(lowered(second));
    case 'msubsup':
      return withScripts(lowered(second) + raised(third));
    case 'msqrt':
      return `√${term(inRow(children, lines))}`;
    case 'mroot':
      return `${raised(second)}√${term(first)}`;
    default:
      return UNREADABLE;
  }
}
