// From text to the lines that hold something, before any is cut into cells.
import { checkRowCount, LIMITS, megabytes, Refusal } from '../../project/limits.ts';
import { count, quote } from '../../wording.ts';
import { guessSeparator } from './guess-separator.ts';
import { nameLines, type Steps } from './steps.ts';
import type { RawLine } from './types.ts';

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;
/** Nothing, or a spreadsheet's empty row. */
const EMPTY = /^(?:\s*|[ ,]*|[ ;]*|[ |]*|""(?:[,;\t]"")*)$/;
/** One mark over and over, or Markdown's rule in a table or fence around a block. */
const RULER = /^[\s|:+]*([-=_*])\1\1(?:\1|[\s|:+,;])*$|^```\w*$/;
/** What begins a heading in Markdown. "# of players" is a term. */
const HASHES = /^\s*(?:#{2,6} +(?=\S)|# (?=\p{Lu}))/u;
/** "1.", "2)", "(3)", "a)" or a bullet. "1.5" and "-ing" are words, and so is the "o" of "o gato". */
const MARKER =
  /^\s*(?:\(?\d{1,4}[.)](?:\s+|(?=\p{L}))|\(?[a-z]\)\s+|[a-z]\.\s+|[-–—*+]\s+|o(?:\t|\s\s)\s*|[•◦▪▫●○■‣·・\uf0b7]\s*)(?=\S)/u;
/** A word processor's hollow bullet, or a Portuguese article. */
const LETTER_O = /^\s*o (?=\S)/;

/** In a separator of the user's own, `\n` is a line break and `\t` a tab, as in Quizlet. */
export const unescape = (typed: string) => typed.replaceAll('\\n', '\n').replaceAll('\\t', '\t');

export function checkSize(text: string) {
  if (text.length <= LIMITS.textBytes && new Blob([text]).size <= LIMITS.textBytes) return;
  const limit = megabytes(LIMITS.textBytes);
  throw new Refusal(`That list is over ${limit}. Keep only the rows that you need.`);
}

/** Refuses a list past a limit. Empty lines cost nothing after this. */
export function filledLines(text: string, between = ''): RawLine[] {
  checkSize(text);
  const pieces = text.replace(/^\ufeff/, '').split(LINE_BREAK);
  const lines: RawLine[] = [];
  (between ? pieces.join('\n').split(unescape(between)) : pieces).forEach((piece, index) => {
    if (piece.length > LIMITS.lineLength) {
      const limit = count(LIMITS.lineLength);
      throw new Refusal(
        `Line ${index + 1} is over ${limit} characters. Put one pair on each line.`,
      );
    }
    if (EMPTY.test(piece)) return;
    const afterGap = index > (lines.at(-1)?.number ?? index);
    const line = between ? piece.replace(/^\n+|\n+$/g, '').replaceAll('\n', ' ') : piece;
    checkRowCount(lines.push({ number: index + 1, text: line, afterGap }));
  });
  return lines;
}

export function withoutRulers(lines: RawLine[], steps: Steps): RawLine[] {
  const rulers = new Set(lines.filter(({ text }) => RULER.test(text)));
  const isSkipped =
    rulers.size && steps.offer('rulers', `Skip the rule on ${nameLines([...rulers])}`);
  return isSkipped ? lines.filter((line) => !rulers.has(line)) : lines;
}

/** Markdown's headings part a list into sections, unless they are so many as to be its words. */
export function withoutSections(lines: RawLine[], steps: Steps): RawLine[] {
  const headings = lines.filter(({ text }) => HASHES.test(text));
  if (!headings.length) return lines;
  const areWords = 2 * headings.length >= lines.length;
  const label = areWords
    ? `Remove the “#” marks on ${nameLines(headings)}`
    : `Skip what begins with “#” on ${nameLines(headings)}`;
  if (!steps.offer('sections', label)) return lines;
  return areWords
    ? lines.map((line) => ({ ...line, text: line.text.replace(HASHES, '') }))
    : lines.filter(({ text }) => !HASHES.test(text));
}

/** In these languages a date begins as a numbered line does: "3. Oktober". */
const MONTHS = ['de', 'da', 'nb'].flatMap((language) => {
  const { format } = new Intl.DateTimeFormat(language, { month: 'long' });
  return Array.from({ length: 12 }, (_, month) => format(new Date(2000, month)));
});

/** The months themselves, numbered from 1, are no dates. */
function areDates(lines: RawLine[]) {
  const dates = lines.filter(({ text }) => {
    const [, day, month = ''] = /^\s*(\d+)\. ?(\p{L}+)/u.exec(text) ?? [];
    return MONTHS.includes(month) && Number(day) !== (MONTHS.indexOf(month) % 12) + 1;
  });
  return dates.length > lines.length / 2;
}

/** Takes numbering and bullets off. A line with none then stands out. */
export function withoutMarkers(
  lines: RawLine[],
  steps: Steps,
): (RawLine & { standsOut?: boolean })[] {
  const isMostly = (pattern: RegExp) =>
    lines.filter(({ text }) => pattern.test(text)).length > lines.length / 2;
  const isAllO = lines.length > 1 && lines.slice(1).every(({ text }) => LETTER_O.test(text));
  const marker = isMostly(MARKER) ? MARKER : isAllO ? LETTER_O : undefined;
  if (!marker) return lines;

  const unmarked = lines.map((line) => ({
    ...line,
    text: line.text.replace(marker, ''),
    standsOut: !marker.test(line.text),
  }));
  // In "1.<tab>first" the numbers are the faces.
  if (isMostly(/\t/) && guessSeparator(unmarked).separator === 'none') return lines;
  const sample = marker.exec(lines.find(({ text }) => marker.test(text))!.text)![0].trim();
  const label = `Remove the numbers or bullets, such as ${quote(sample)}`;
  return steps.offer('markers', label, marker === MARKER && !areDates(lines)) ? unmarked : lines;
}
