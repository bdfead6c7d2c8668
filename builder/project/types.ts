import type { Choices } from '../import/list/choices.ts';
import type { Settings } from './settings.ts';

/** A photo or sound from the user's computer, ready to publish. */
export interface LocalFile {
  /** With its extension. It has no folder, and no other file of the project has the same. */
  name: string;
  blob: Blob;
}

/** A picture or a sound: its address, or a local file. */
export type Medium = string | LocalFile;

export type MediumKind = 'picture' | 'audio';

/** One card. */
export interface Face {
  /** What the card says. With a `picture`, or with `soundOnly`, it is the alt text. */
  text: string;
  picture?: Medium;
  audio?: Medium;
  /** The card plays its `audio` and shows no text. */
  soundOnly?: boolean;
  /** Its `picture` cannot be seen on a card. */
  isBlank?: boolean;
  /** The names of files that an imported list gave this card, until they are added. */
  wants?: Partial<Record<MediumKind, string>>;
}

export interface Pair {
  faces: [Face, Face];
  /** Shown when the pair is found, under the `notes` option. Empty where there is none. */
  note: string;
  /** In a daily puzzle, its day as YYYY-MM-DD. A date that is not understood stays as it was written. */
  date?: string;
  /** The title of its day. */
  heading?: string;
}

/** A row of the table. It may be unfinished. */
export interface Row extends Pair {
  /** What was doubtful when it was imported. It stays until this row is edited. */
  doubt?: string;
  /** Its line in the project's `source`, where it came from there. */
  line?: number;
}

/** An imported list, as text. */
export interface Source {
  text: string;
  choices: Choices;
  /** The file that it came from. */
  name?: string;
  /** Its rows are as it gave them, so typing in the text box replaces them. An edit ends that. */
  isOpen?: boolean;
  /** Came whole, and is too long to show in the text box, which would take seconds to lay out. */
  isLong?: boolean;
  /** The file's bytes, where it does not name its encoding. That is in doubt until the user chooses. */
  encoded?: { bytes: Uint8Array; encoding: string; isInDoubt?: boolean };
  /** A workbook's sheets that hold anything, and which of them `text` is. */
  workbook?: { sheets: { name: string; text: string }[]; at: number; hasNumbers: boolean };
}

/** All of the user's work. It is never changed in place: an edit makes a new one. */
export interface Project {
  rows: Row[];
  /** Every choice but the cards. `front-lang` and `back-lang` are the two columns' languages. */
  settings: Settings;
  /** The picture on the back of every card. */
  cardBack?: Medium;
  /** The list that was last imported, kept so that it can be read another way. */
  source?: Source;
  /** Tells apart the projects that this tab has opened, between which Undo and Redo can move. */
  opening?: number;
}

/** Something to tell the user. */
export interface Remark {
  level: 'info' | 'check' | 'error';
  text: string;
  /** The way out, as a button. */
  action?: { label: string; run(): void };
}

export interface RowRemark extends Remark {
  /** As the table numbers it, from 1. */
  row: number;
}

/** What the rows come to as a game. */
export interface Deck {
  /** No row holds anything, so Memory Match plays with its shapes. */
  isEmpty: boolean;
  /** The playable pairs, tidied. A face's `picture` and `audio` are never empty strings. */
  pairs: Pair[];
  /** Each row that is not among the pairs, with a sentence that names it and says why. */
  leftOut: RowRemark[];
  /** Remarks on rows that are played all the same. */
  remarks: RowRemark[];
  /** Why no game can be made from the rows. Undefined for an empty deck. */
  obstacle?: string;
}
