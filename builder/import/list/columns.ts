// What each of a list's columns is for.
import { readFace } from './faces.ts';
import { headingMeaning } from './headings.ts';
import { fileNamedIn } from './markup.ts';
import type { Column } from './reading.ts';
import type { Line } from './types.ts';

const MAX_COLUMNS = 50;
const ALT_HEADING = /^alt\b|^alternative? text|^description/i;
const NOTE_HEADING =
  /^(notes?|notas?|notiz(en)?|comments?|remarks?|remarques?|examples?|ejemplos?|beispiele?|exemples?)$/i;
/** How a word is said, which is neither the word nor its meaning. */
const READING_HEADING = /^(pinyin|reading|r[oō]maji|furigana|pronunciation|ipa|transliteration)$/i;
const ID_HEADING = /^(#|n[or°º]\.?|row|index|key|(\w+[ _])?(gu|uu)?id)$/i;
/** "12", "3.", "w-017" or a long run of hexadecimal digits. */
const ID = /^([a-z_#-]{0,10})\d+[.)]?$|^(?=.*\d)[\da-f-]{8,40}$/i;

/** What a column can hold, the likeliest to be cards first. */
const KINDS = [
  'headed',
  'words',
  'aside',
  'category',
  'sparse',
  'numbers',
  'ids',
  'files',
] as const;
type Kind = (typeof KINDS)[number];

export function listFilledColumns(lines: Line[]): Column[] {
  return Array.from({ length: MAX_COLUMNS }, (_, index) => ({
    index,
    sample: lines.find(({ cells }) => cells[index])?.cells[index] ?? '',
  })).filter(({ sample }) => sample);
}

/** The column of alt texts, where a heading names one and the list has pictures. */
export function findAltColumn(body: Line[], heading?: Line): number {
  const hasPictures = body.some(({ cells }) => cells.some((cell) => readFace(cell).picture));
  if (!heading || !hasPictures || heading.cells.filter(Boolean).length < 3) return -1;
  return heading.cells.findIndex((cell) => ALT_HEADING.test(cell));
}

/** Row numbers count up. Years and answers to sums are numbers too, and may well be cards. */
function kindOfCodes(cells: string[], name: string): Kind | undefined {
  const prefixes = new Set(cells.map((cell) => ID.exec(cell)).map((id) => id && (id[1] ?? '')));
  if (prefixes.has(null) || prefixes.size > 2) return undefined;
  const isCounter = cells.every((cell, at) => parseInt(cell) === parseInt(cells[0]!) + at);
  if (ID_HEADING.test(name) || isCounter || cells.some((cell) => /[a-z]/i.test(cell))) return 'ids';
  return name ? undefined : 'numbers';
}

function kindOf(index: number, body: Line[], heading?: Line): Kind {
  const cells = body.flatMap((line) => line.cells[index] || []);
  const name = heading?.cells[index] ?? '';
  if (!cells.length || cells.filter(fileNamedIn).length > cells.length / 2) return 'files';
  const codes = kindOfCodes(cells, name);
  if (codes) return codes;
  if (NOTE_HEADING.test(name) || READING_HEADING.test(name)) return 'aside';
  if (headingMeaning(name)) return 'headed';
  if (cells.length <= body.length / 2) return 'sparse';
  return new Set(cells).size <= cells.length / 2 ? 'category' : 'words';
}

/** The two columns likeliest to hold the pairs, and the one that could as well be the second. */
export function guessColumns(filled: number[], body: Line[], heading?: Line) {
  const [first, second = first, third] = filled
    .map((index) => ({ index, kind: kindOf(index, body, heading) }))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const columns = [first?.index ?? 0, second?.index ?? 0].sort((a, b) => a - b) as [number, number];
  const isClear =
    !third ||
    third.kind === 'files' ||
    (second!.kind === 'headed' && third.kind !== 'headed') ||
    (second!.kind === 'words' && !['words', 'numbers'].includes(third.kind));
  const rival = [first?.index, third?.index].sort((a, b) => a! - b!) as [number, number];
  return { columns, rival: isClear ? undefined : rival };
}

/** The column of notes, where a heading names one. */
export const findNoteColumn = (used: number[], heading?: Line) =>
  heading?.cells.findIndex((cell, index) => !used.includes(index) && NOTE_HEADING.test(cell)) ?? -1;
