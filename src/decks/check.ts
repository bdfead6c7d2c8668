// Turns the rows that a page gives into a deck, and says what is wrong with them. Needs no DOM.
import type { GameErrorDetail } from '../run/events.js';
import { range } from '../core/list.js';
import { hash } from '../core/random.js';
import { choosePairs } from './choose-pairs.js';
import { charactersOf, lookOf, type Deck, type Face, type Pair } from './faces.js';

/** One side of a pair in the `deck` property. `audio` is the address of a recording. */
export type DeckFace =
  | string
  | { text: string; lang?: string; audio?: string }
  | { src: string; alt?: string; audio?: string }
  | { audio: string; alt?: string };

export interface Row {
  /** Counted from 1 as its author sees it, heading rows included. */
  number: number;
  /** Two faces, and perhaps a note. */
  faces: unknown[];
  /** Why a row of markup could not be read. */
  fault?: 'formula' | 'note-formula';
}

export interface CheckedRow {
  /** Missing where the row is left out. */
  pair?: Pair;
  note: string;
  /** With `long-note` the pair still plays, without its note. */
  fault?: 'missing-face' | 'long-face' | 'long-note';
}

export interface CheckedDeck {
  /** Empty where it cannot be played. */
  deck: Deck;
  hasRecordings?: boolean;
  problems: Omit<GameErrorDetail, 'game'>[];
}

export const MOST_PAIRS = 2000;
export const LONGEST_FACE = 80;
export const LONGEST_NOTE = 300;
/** No character takes more code units than this, bar a pile of accents. */
const LONGEST_CHARACTER = 16;
const ROWS_REPORTED_SINGLY = 20;
const ROWS_LISTED = 100;

const FAULTS = {
  'missing-face': 'is left out: a face is missing',
  'long-face': `is left out: a face is over ${LONGEST_FACE} characters`,
  formula: 'is left out: a formula cannot be written as one line of text',
  'note-formula': 'plays without its note, whose formula cannot be written as one line of text',
  'long-note': `plays without its note, which is over ${LONGEST_NOTE} characters`,
};

export const tidy = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number'
    ? `${value}`
        .replace(/[\s\u200b]+/g, ' ')
        .trim()
        .normalize()
    : '';

const toAddress = (value: unknown) => (typeof value === 'string' ? value.trim() : '');

function toFace(given: unknown): Face | undefined {
  const fields = (given && typeof given === 'object' ? given : { text: given }) as Record<
    string,
    unknown
  >;
  const [src, audio] = [toAddress(fields.src), toAddress(fields.audio)];
  const [text, alt] = [tidy(fields.text), tidy(fields.alt)];
  const sound = audio ? { audio } : {};
  if (src) return { src, alt, ...sound };
  if (text) return { text, lang: tidy(fields.lang), ...sound };
  return audio ? { audio, alt } : undefined;
}

const isOver = (limit: number, text = '') =>
  text.length > limit &&
  (text.length > limit * LONGEST_CHARACTER || charactersOf(text).length > limit);

/** Checks one row of the `deck` property: two faces, and perhaps a note. */
export function checkRow(row: readonly unknown[]): CheckedRow {
  const [a, b, note] = [toFace(row[0]), toFace(row[1]), tidy(row[2])];
  if (!a || !b) return { note: '', fault: 'missing-face' };
  if (isOver(LONGEST_FACE, a.text) || isOver(LONGEST_FACE, b.text)) {
    return { note: '', fault: 'long-face' };
  }
  const pair: Pair = [a, b];
  return isOver(LONGEST_NOTE, note) ? { pair, note: '', fault: 'long-note' } : { pair, note };
}

export const rowsOfProperty = (deck: unknown): Row[] =>
  (Array.isArray(deck) ? [...deck] : []).map((faces: unknown, index) => ({
    number: index + 1,
    faces: Array.isArray(faces) ? faces : [],
  }));

/** A few messages of bounded length, however many rows are at fault. */
function describeFaults(faults: [row: number, fault: keyof typeof FAULTS][]) {
  const singly = faults
    .slice(0, ROWS_REPORTED_SINGLY)
    .map(([row, fault]) => `Deck row ${row} ${FAULTS[fault]}.`);
  const list = (isOfNotes: boolean, outcome: string) => {
    const rows = faults
      .slice(ROWS_REPORTED_SINGLY)
      .flatMap(([row, fault]) => (fault.includes('note') === isOfNotes ? row : []));
    const more = rows.length > ROWS_LISTED ? ` and ${rows.length - ROWS_LISTED} more` : '';
    return rows.length
      ? [`Deck rows ${rows.slice(0, ROWS_LISTED).join(', ')}${more} ${outcome}.`]
      : [];
  };
  return [...singly, ...list(false, 'are left out too'), ...list(true, 'lose their notes too')];
}

/** With `mustDiffer`, a face that is paired with itself does not count towards a playable deck. */
export function checkDeck(rows: Row[], mustDiffer = false): CheckedDeck {
  const pairs: Pair[] = [];
  const notes: string[] = [];
  const faults: Parameters<typeof describeFaults>[0] = [];
  for (const row of rows) {
    const { pair, note, ...checked } = checkRow(row.faces);
    const fault = row.fault === 'formula' ? row.fault : (checked.fault ?? row.fault);
    if (fault) faults.push([row.number, fault]);
    if (!pair) continue;
    notes.push(note);
    if (pairs.push(pair) > MOST_PAIRS) {
      const message = `The deck has more than ${MOST_PAIRS} pairs.`;
      return { deck: toDeck(), problems: [{ code: 'deck-too-large', message }] };
    }
  }

  const problems: CheckedDeck['problems'] = describeFaults(faults).map((message) => ({
    code: 'deck-row',
    message,
  }));
  const usable = mustDiffer ? pairs.filter(([a, b]) => lookOf(a) !== lookOf(b)) : pairs;
  if (choosePairs(usable, range(usable.length), 2).length === 2) {
    const hasRecordings = pairs.flat().some(({ audio }) => audio);
    return { deck: toDeck(pairs, notes), hasRecordings, problems };
  }
  const message = 'The deck needs at least 2 pairs, each of two faces, that share no face.';
  return { deck: toDeck(), problems: [...problems, { code: 'deck-too-small', message }] };
}

// The id is part of stored keys: what goes into it must never change. It leaves out notes, and a
// recording beside text or a picture, so that adding one keeps the deck's record.
const identityOf = (face: Face) =>
  face.text ? [face.text, face.lang] : [face.src ?? face.audio, face.alt];

const toDeck = (pairs: Pair[] = [], notes: string[] = []): Deck => ({
  pairs,
  notes,
  id: hash(pairs.flat().flatMap(identityOf).join('\n')),
  wording: hash(
    [...pairs.flat().map(({ text, alt }) => text ?? alt), ...notes.map((note) => +!!note)].join(
      '\n',
    ),
  ),
});
