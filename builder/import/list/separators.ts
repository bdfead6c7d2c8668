import { offerQuotes, splitDelimited } from './delimited.ts';
import { Steps } from './steps.ts';
import type { Line, RawLine } from './types.ts';

/** Every way to tell a line's two faces apart, with its name in messages and menus. */
export const SEPARATOR_NAMES = {
  tab: 'tabs',
  semicolon: 'semicolons',
  comma: 'commas',
  bar: 'vertical bars',
  arrow: 'arrows',
  equals: 'equals signs',
  dash: 'dashes',
  colon: 'colons',
  slash: 'slashes',
  'wide-comma': 'Arabic or East Asian commas',
  gap: 'wide gaps',
  hyphen: 'hyphens',
  space: 'spaces',
  own: 'a separator of your own',
  lines: 'line breaks (two lines a pair)',
  none: 'nothing (each line twice)',
};

export type Separator = keyof typeof SEPARATOR_NAMES;

/** What spreadsheets write: these follow CSV's quoting rules. */
export const DELIMITERS: Partial<Record<Separator, string>> = {
  tab: '\t',
  semicolon: ';',
  comma: ',',
  bar: '|',
};

/** What people type. Hyphenated words, times and addresses match none but the last two. */
const MARKS: Partial<Record<Separator, RegExp>> = {
  arrow: /<?(?:-{1,2}|=)>|[→⇒↔➔]/,
  equals: /(?<![<>!]|\?\w{1,20}|&\w{1,20})[=＝](?!>)/,
  dash: /(?<=\s)[-‐‑‒–—―−]{1,3}(?=\s|$)|(?<!\d)[–—]|[–—](?!\d)/,
  colon: /(?<!\d):(?!\/\/)|:(?![\d/])|：/,
  slash: /\s\/\s/,
  'wide-comma': /[，、،؛]/,
  gap: /(?<=\S)(?:\s{2,}|[\u3000\t])(?=\S)|\s?[._]{4,}\s?/,
  hyphen: /\s-|-\s|(?<=^[^-]{1,80})-(?=[^-]*$)/,
  space: /\s+/,
};

const CAPTURING = new Map(
  Object.entries(MARKS).map(([name, mark]) => [name, new RegExp(`(${mark.source})`)]),
);

/** Hand-typed lists often change from one of these to another on the way down. */
export const TYPED_MARKS: Separator[] = ['dash', 'arrow', 'equals', 'colon', 'gap'];

/** A spreadsheet quotes a whole line where it is one cell that holds a comma. */
export const unquote = (line: string) =>
  /^"([^"]|"")*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line;

/** The cells, and the marks between them. */
function splitAtMark(line: string, separator: Separator, own = '') {
  const text = line.trim();
  if (separator === 'own' && own) {
    const cells = line.split(own);
    return { cells, joints: cells.map(() => own) };
  }
  const parts = CAPTURING.has(separator) ? text.split(CAPTURING.get(separator)!) : [text];
  return {
    cells: parts.filter((_, at) => at % 2 === 0),
    joints: parts.filter((_, at) => at % 2 === 1),
  };
}

function pairUp(lines: Line[]): Line[] {
  return lines.flatMap((line, index) =>
    index % 2 ? [] : { ...line, cells: [...line.cells, lines[index + 1]?.cells[0] ?? ''] },
  );
}

export function split(
  lines: RawLine[],
  separator: Separator,
  own = '',
  steps = new Steps(),
): Line[] {
  const delimiter = DELIMITERS[separator];
  if (delimiter) return splitDelimited(lines, delimiter, steps);
  const quoted = lines.map(({ text }) => text.trim()).filter((text) => unquote(text) !== text);
  const isNeeded = (text: string) => /[,;"]/.test(unquote(text));
  const unquotes = quoted.length && offerQuotes(steps, quoted.every(isNeeded));
  const cut = lines.map((line) => ({
    ...line,
    ...splitAtMark(unquotes ? unquote(line.text.trim()) : line.text, separator, own),
  }));
  return separator === 'lines' ? pairUp(cut) : cut;
}
