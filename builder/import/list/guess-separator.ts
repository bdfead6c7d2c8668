import { DELIMITERS, split, TYPED_MARKS, type Separator } from './separators.ts';
import type { Line, RawLine } from './types.ts';

const SAMPLE_LINES = 200;
const SAMPLE_LENGTH = 1000;

/** What people make up for a separator. The "//" of an address is none. */
const OWN_RUN = /(?<![:/])[/\\~#@^$%&<>*!]{2,}/;
const OWN_SYMBOL = /[~#@^\\>*_/]/;
const BETWEEN_PAIRS = /;+|\|+|[/\\~#@^$%&*]{2,}/g;

/** Where two fit equally well, the earlier wins. */
const LIKELIEST_FIRST: Separator[] = [
  'tab',
  'own',
  'bar',
  'semicolon',
  'comma',
  'arrow',
  'equals',
  'dash',
  'colon',
  'slash',
  'wide-comma',
  'gap',
];

/** These occur inside single terms too, so they are only offered, where nearly every line has just one. */
const LAST_RESORTS: Separator[] = ['hyphen', 'space'];

export interface Guess {
  separator: Separator;
  own?: string;
  /** Another reading that fits as well. */
  rival?: Separator;
}

const filledCells = ({ cells }: Line) => cells.filter((cell) => cell.trim()).length;

/** A spreadsheet writes no space beside its commas and semicolons; a sentence always does. */
export function areCells(lines: RawLine[], separator: Separator): boolean {
  const delimiter = DELIMITERS[separator];
  const tight = new RegExp(separator === 'tab' ? '\t' : `[${delimiter}](?! )`);
  return !!delimiter && lines.filter(({ text }) => tight.test(text)).length >= lines.length / 2;
}

/** A mark that cuts nearly every line in two. */
function findOwn(lines: RawLine[], pattern: RegExp): string | undefined {
  const marks = new Set(lines.flatMap(({ text }) => pattern.exec(text)?.[0] ?? []));
  const halves = (mark: string) =>
    split(lines, 'own', mark).filter((row) => row.cells.length === 2 && filledCells(row) === 2);
  return [...marks].find((mark) => halves(mark).length >= Math.max(2, 0.75 * lines.length));
}

/** What stands between the pairs of a list that is all on one line, as Quizlet can write it. */
export function guessBetween(lines: RawLine[]): string {
  const text = lines.length === 1 ? lines[0]!.text.slice(0, 10 * SAMPLE_LENGTH) : '';
  const isBetween = (mark: string) => {
    const pieces = text.split(mark).filter((piece) => piece.trim());
    const pairs = pieces.map((piece, at) => ({ number: at + 1, text: piece, afterGap: false }));
    const { separator, own } = guessSeparator(pairs);
    const whole = split(pairs, separator, own).filter((row) => filledCells(row) > 1);
    return whole.length >= Math.max(2, 0.9 * pairs.length);
  };
  return [...new Set(text.match(BETWEEN_PAIRS))].slice(0, 5).find(isBetween) ?? '';
}

export function guessSeparator(allLines: RawLine[]): Guess {
  const lines = allLines
    .slice(0, SAMPLE_LINES)
    .map((line) => ({ ...line, text: line.text.slice(0, SAMPLE_LENGTH) }));
  const own = findOwn(lines, OWN_RUN);
  const cut = (separator: Separator) => split(lines, separator, own).filter(filledCells);
  const share = (rows: Line[], fits: (row: Line) => boolean) =>
    rows.filter(fits).length / (rows.length || 1);

  const ranked = LIKELIEST_FIRST.map((separator) => {
    const rows = cut(separator);
    const paired = share(rows, (row) => filledCells(row) > 1);
    // A row that lacks a face still shows its separator, which "a,b;;" only seems to.
    const present = paired && share(rows, (row) => row.cells.length > 1);
    const isProse = ['comma', 'semicolon'].includes(separator) && !areCells(lines, separator);
    return { separator, fit: (paired + 3 * present) / 4, isProse };
  }).sort((a, b) => b.fit - a.fit || Number(a.isProse) - Number(b.isProse));

  const [best, second] = ranked;
  if (best && second && best.fit >= 0.5) {
    const isTie = second.fit === best.fit && best.fit > 0.5 && best.separator !== 'tab';
    return { separator: best.separator, own, rival: isTie ? second.separator : undefined };
  }

  const typed = ranked.filter(({ separator }) => TYPED_MARKS.includes(separator));
  if (typed[0] && typed.reduce((sum, { fit }) => sum + fit, 0) >= 0.5) return typed[0];

  const lastResort = LAST_RESORTS.find(
    (separator) => share(cut(separator), (row) => filledCells(row) === 2) >= 0.75,
  );
  const symbol = findOwn(lines, OWN_SYMBOL);
  // "ami/amie" is one term.
  return symbol && !(lastResort && symbol === '/')
    ? { separator: 'none', own: symbol, rival: 'own' }
    : { separator: 'none', rival: lastResort };
}
