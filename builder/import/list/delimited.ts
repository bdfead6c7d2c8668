// Lines as spreadsheets write them, and as people imitate that.
import Papa from 'papaparse';
import { checkRowCount } from '../../project/limits.ts';
import { quote } from '../../wording.ts';
import { nameLines, Steps } from './steps.ts';
import type { Line, RawLine } from './types.ts';

export const offerQuotes = (steps: Steps, isAssumed = true) =>
  steps.offer('quotes', 'Read quotation marks as the edges of cells', isAssumed);

const parse = (text: string, delimiter: string) =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n' });

/** People type a space before an opening quote, which CSV does not allow. */
function withoutPadding(lines: RawLine[], delimiter: string): string[] {
  const paddedQuote = new RegExp(`(^|[${delimiter}]) +(?="[^"]+" *([${delimiter}]|$))`, 'g');
  return lines.map(({ text }) => text.replace(paddedQuote, '$1').replace(/" +$/, '"'));
}

/** Whether a quoted cell is more likely the rows between a ditto mark and an inch mark. */
function swallowsRows(cell: string, delimiter: string) {
  const [first, ...rest] = cell.split('\n');
  if (!rest.length || !rest.every((line) => line.includes(delimiter))) return false;
  return delimiter === '\t' || !first || rest.every((line) => !line.includes(`${delimiter} `));
}

/** The lines as one CSV text, in which a cell can hold line breaks. */
function readTogether(lines: RawLine[], texts: string[], delimiter: string, steps: Steps) {
  const { data, errors } = parse(texts.join('\n'), delimiter);
  if (errors.length) return undefined;
  let next = 0;
  const rows = data.map((cells): Line => {
    const own = lines.slice(next, (next += cells.join('').split('\n').length));
    return { ...own[0]!, text: own.map(({ text }) => text).join('\n'), cells };
  });
  const long = rows.filter(({ cells }) => cells.some((cell) => cell.includes('\n')));
  if (!long.length) return rows;
  const isLikely = !long.some(({ cells }) => cells.some((cell) => swallowsRows(cell, delimiter)));
  const label = `Join the lines between quotation marks, from ${nameLines(long)}`;
  return steps.offer('long-cells', label, isLikely) ? rows : undefined;
}

function readAlone(line: RawLine, text: string, delimiter: string): Line {
  const { data, errors } = parse(text, delimiter);
  if (!errors.length) return { ...line, cells: data[0] ?? [] };
  const cells = line.text.split(delimiter);
  const isOpen = cells.some((cell) => /^\s*"[^"]+$/.test(cell));
  return {
    ...line,
    cells,
    doubt: isOpen ? 'has a quotation mark that is never closed' : undefined,
  };
}

/** Copied cells get quotation marks only where they need them. Any others are the author's. */
function withPlainQuotes(lines: Line[], steps: Steps): Line[] {
  const plainIn = ({ text, cells }: Line) => {
    const written = new Set(text.split('\t'));
    return new Set(cells.filter((cell) => !/["\n]|^#/.test(cell) && written.has(`"${cell}"`)));
  };
  const plain = lines.flatMap((line) => [...plainIn(line)]);
  if (!plain.length) return lines;
  // A program may quote every word, and Excel's text files quote a cell that has a comma.
  const isHabit = lines.every(
    ({ text }) => !/(^|\t)[^"\t]*\p{L}[^"\t]*(\t|$)/u.test(text.slice(0, 500)),
  );
  const sample = quote(`"${plain[0]}"`);
  const mayBeExcel = !isHabit && plain.every((cell) => /[,;]/.test(cell));
  const doubt = mayBeExcel ? `The quotation marks of ${sample} may be no part of it.` : undefined;
  const label = `Remove the quotation marks, as in ${sample}`;
  if (steps.offer('plain-quotes', label, isHabit, doubt)) return lines;
  return lines.map((line) => {
    const own = plainIn(line);
    return { ...line, cells: line.cells.map((cell) => (own.has(cell) ? `"${cell}"` : cell)) };
  });
}

export function splitDelimited(lines: RawLine[], delimiter: string, steps: Steps): Line[] {
  const asTyped = lines.map((line) => ({ ...line, cells: line.text.split(delimiter) }));
  if (!lines.some(({ text }) => text.includes('"'))) return asTyped;
  const texts = withoutPadding(lines, delimiter);
  const unquoted =
    readTogether(lines, texts, delimiter, steps) ??
    lines.map((line, at) => readAlone(line, texts[at]!, delimiter));
  const read = delimiter === '\t' ? withPlainQuotes(unquoted, steps) : unquoted;
  const isSame = read.every(({ cells, text }) => cells.join(delimiter) === text);
  return isSame || offerQuotes(steps) ? read : asTyped;
}

/** Copied cells, row by row. An empty row keeps its place, but for those at the end. */
export function cellsIn(pasted: string): string[][] {
  const texts = pasted.trimEnd().split(/\r\n?|\n/);
  checkRowCount(texts.length);
  const lines = texts.map((text, at) => ({ number: at + 1, text, afterGap: false }));
  return splitDelimited(lines, '\t', new Steps()).map(({ cells }) =>
    (cells.length ? cells : ['']).map((cell) => cell.replace(/\s+/g, ' ').trim()),
  );
}
