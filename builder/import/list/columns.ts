import { readFace } from './faces.ts';
import { headingLanguage, headingMeaning } from './headings.ts';
import type { Column } from './reading.ts';
import type { Line } from './types.ts';

const MAX_COLUMNS = 50;
const ALT_HEADING = /^alt\b|^alternative? text|^description/i;
const NOTE_HEADING =
  /^(notes?|notas?|notiz(en)?|comments?|remarks?|remarques?|examples?|ejemplos?|beispiele?|exemples?)$/i;
/** How a word is said, which is neither the word nor its meaning. */
const READING_HEADING = /^(pinyin|reading|r[oō]maji|furigana|pronunciation|ipa|transliteration)$/i;

export function listFilledColumns(lines: Line[], heading?: Line): Column[] {
  return Array.from({ length: MAX_COLUMNS }, (_, index) => ({
    index,
    sample: lines.find(({ cells }) => cells[index])?.cells[index] ?? '',
    language: headingLanguage(heading?.cells[index] ?? ''),
  })).filter(({ sample }) => sample);
}

/** The column of alt texts, where a heading names one and the list has pictures. */
export function findAltColumn(body: Line[], heading?: Line): number {
  const hasPictures = body.some(({ cells }) => cells.some((cell) => readFace(cell).picture));
  if (!heading || !hasPictures || heading.cells.filter(Boolean).length < 3) return -1;
  return heading.cells.findIndex((cell) => ALT_HEADING.test(cell));
}

/** The two columns likeliest to hold the pairs: not row numbers, a category or sparse remarks. */
export function guessColumns(filled: number[], body: Line[], heading?: Line): [number, number] {
  const doubt = (index: number) => {
    const cells = body.flatMap((line) => line.cells[index] || []);
    const isSparse = cells.length <= body.length / 2;
    const isRepetitive = new Set(cells).size <= cells.length / 2;
    const isCounter = cells.every(
      (cell, at) => /^\d+[.)]?$/.test(cell) && (!at || parseInt(cell) > parseInt(cells[at - 1]!)),
    );
    const name = heading?.cells[index] ?? '';
    const isNamed = !!headingMeaning(name);
    const isAside = [NOTE_HEADING, READING_HEADING].some((aside) => aside.test(name));
    return 6 * +isSparse + 3 * +(isCounter || isRepetitive) + (isAside ? 2 : +!isNamed);
  };
  const [front = 0, back = front] = filled
    .map((index) => ({ index, doubt: doubt(index) }))
    .sort((a, b) => a.doubt - b.doubt)
    .slice(0, 2)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
  return [front, back];
}

/** The column of notes, where a heading names one. */
export const findNoteColumn = (used: number[], heading?: Line) =>
  heading?.cells.findIndex((cell, index) => !used.includes(index) && NOTE_HEADING.test(cell)) ?? -1;
