// From text to the lines that hold something, before any is cut into cells.
import { checkRowCount, LIMITS, megabytes, Refusal } from '../../project/limits.ts';
import { count } from '../../wording.ts';
import { nameLines, type Steps } from './steps.ts';
import type { RawLine } from './types.ts';

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;
/** Nothing, or a spreadsheet's empty row. */
const EMPTY = /^(?:\s*|[ ,]*|[ ;]*|[ |]*|""(?:[,;\t]"")*)$/;
/** One mark over and over, or Markdown's rule in a table or fence around a block. */
const RULER = /^[\s|:+]*([-=_*])\1\1(?:\1|[\s|:+,;])*$|^```\w*$/;
/** What begins a heading in Markdown. "# of players" is a term. */
const HASHES = /^\s*(?:#{2,6} +(?=\S)|# (?=\p{Lu}))/u;
/** Two cells as a spreadsheet writes them. */
const TWO_CELLS = /[^\s,;](\t+ *|[,;]+)[^\s,;]/;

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
  const rulers = lines.filter(({ text }) => RULER.test(text) && !TWO_CELLS.test(text));
  return steps.skip('rulers', `Skip the rule on ${nameLines(rulers)}`, lines, rulers);
}

/** Markdown's headings part a list into sections, unless they are so many as to be its words. */
export function withoutSections(lines: RawLine[], steps: Steps): RawLine[] {
  const headings = lines.filter(({ text }) => HASHES.test(text) && !TWO_CELLS.test(text));
  const names = nameLines(headings);
  if (2 * headings.length < lines.length || !headings.length) {
    return steps.skip('sections', `Skip what begins with “#” on ${names}`, lines, headings);
  }
  const doubt = `There are “#” marks on ${names}, which may be part of the cards.`;
  return steps.offer('sections', 'Remove the “#” marks', false, doubt)
    ? lines.map((line) => ({ ...line, text: line.text.replace(HASHES, '') }))
    : lines;
}
