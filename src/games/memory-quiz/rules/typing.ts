// What counts as the same answer, and as nearly the same.

export type Verdict = 'right' | 'almost' | 'wrong';

const LETTER = /\p{L}/u;
/** "big / large" and "big; large", but not "km/h" or "(1; 2)". */
const BETWEEN_ALTERNATIVES = /(?: \/ |;)(?![^(]*\))/;
/** "(to) run" and "colo(u)r", but not "(a + b)" or "f(x)". */
const OPTIONAL = /\((?![xyz]\))([\p{L}\p{M}][\p{L}\p{M} .,'/]*|-\p{L}+)\)/u;
const SPELLING = /^[\p{L}\p{M}',.-]*$/u;
const FORMULA = /[\p{N}=+×÷^]/u;
/** Each one doubles the forms. */
const MOST_OPTIONAL_PARTS = 3;
/** In a shorter word, another letter makes another word. */
const SHORTEST_MISSPELLED = 3;
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

/** With one spelling for what keyboards and input methods write in several ways. */
export const asTyped = (text: string) =>
  text
    .replace(/[\uff01-\uff9f]+/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‘’ʼʻ`´′׳]/g, "'")
    .replace(/[“”„״]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/…/g, '...')
    .replace(/[\s\u200b]+/g, ' ')
    .trim()
    .normalize();

export const withoutAccents = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{Mn}/gu, '')
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN_LETTERS[letter]!)
    .normalize();

/** Without case, spaces, and the marks around a sentence. "1 1/2" is still not "11/2". */
export function loosely(text: string, locale = 'en') {
  const sentence = LETTER.test(text) ? text.replace(/^[¿¡]+|[.?!。؟।]+$/g, '') : text;
  return sentence
    .toLocaleLowerCase(locale)
    .replace(/ς/g, 'σ')
    .replace(/(\d) (?=\d+\/)/g, '$1_')
    .replace(/ /g, '');
}

/** The whole text, and each answer that it offers. */
export function alternativesOf(text: string) {
  const whole = asTyped(text);
  const parts = whole.split(BETWEEN_ALTERNATIVES).map((part) => part.trim());
  const isFraction = !whole.includes(';') && !parts.every((part) => LETTER.test(part));
  return [...new Set(isFraction ? [whole] : [whole, ...parts.filter(Boolean)])];
}

function withOptionalParts(text: string, left = MOST_OPTIONAL_PARTS): string[] {
  if (!left || !OPTIONAL.test(text) || FORMULA.test(text)) return [text];
  const forms = ['$1', ''].map((kept) => asTyped(text.replace(OPTIONAL, kept)));
  return [text, ...forms.filter(Boolean).flatMap((form) => withOptionalParts(form, left - 1))];
}

/** Every way to type this answer rightly, before case and spacing. */
export const formsOf = (text: string) => [
  ...new Set(alternativesOf(text).flatMap((alternative) => withOptionalParts(alternative))),
];

/** Turkish has two letters I, which pair with other capitals than in English. */
const isSameLoosely = (a: string, b: string) =>
  loosely(a) === loosely(b) || (/[Iİ]/.test(a + b) && loosely(a, 'tr') === loosely(b, 'tr'));

/** One letter is missing, added or changed, or two are swapped. */
function differsByALetter(typed: string, form: string) {
  const [a, b] = [[...typed], [...form]];
  if (b.length < SHORTEST_MISSPELLED) return false;
  while (a.length && a[0] === b[0]) [a, b].forEach((letters) => letters.shift());
  while (a.length && a.at(-1) === b.at(-1)) [a, b].forEach((letters) => letters.pop());
  const isSwap = a.length === 2 && b.length === 2 && a[0] === b[1] && a[1] === b[0];
  const isSpelling = SPELLING.test([...a, ...b].join(''));
  return isSpelling && (isSwap || (a.length <= 1 && b.length <= 1));
}

function isNear(typed: string, form: string) {
  const [a, b] = [withoutAccents(loosely(typed)), withoutAccents(loosely(form))];
  return a === b || (!FORMULA.test(form) && differsByALetter(a, b));
}

/** The answers of the whole column, as they are written and loosely. */
export interface Column {
  exact: Set<string>;
  loose: Set<string>;
}

/** `forms` are the right answers. Any other answer in the column is no slip of the finger. */
export function judgeTyping(text: string, forms: string[], column: Column): Verdict {
  const typed = asTyped(text);
  if (!typed) return 'wrong';
  if (forms.includes(typed)) return 'right';
  if (column.exact.has(typed)) return 'wrong';
  const isRight = (part: string) => forms.some((form) => isSameLoosely(part, form));
  if (isRight(typed)) return 'right';
  if (column.loose.has(loosely(typed))) return 'wrong';
  // Several of the alternatives, in any order.
  const parts = typed.split(/[/;,]/).map((part) => part.trim());
  if (new Set(parts).size > 1 && LETTER.test(typed) && parts.every(isRight)) return 'right';
  return forms.some((form) => isNear(typed, form)) ? 'almost' : 'wrong';
}
