import type { Row } from '../../project/types.ts';
import type { Choices } from './choices.ts';
import type { Offer } from './steps.ts';

/** Several readings fit. The first answer keeps the one that is shown. */
export interface Question {
  text: string;
  answers: { label: string; choices: Choices }[];
}

/** A line that was taken for something other than a pair. */
export interface Skipped {
  line: number;
  cells: string[];
  as: 'title' | 'heading' | 'rule';
  /** Makes it a row again. */
  restore: Choices;
}

export interface Column {
  index: number;
  /** Its first cell. */
  sample: string;
}

/** A list's rows, and all that was decided on the way to them. */
export interface Reading extends Required<Omit<Choices, 'steps' | 'dateOrder'>> {
  rows: Row[];
  /** The code of the language that heads each of `columns`, or an empty string. */
  languages: [string, string];
  /** The cells of the line that is, or could be, the heading. */
  firstCells: string[];
  /** The columns that hold anything. */
  filledColumns: Column[];
  skipped: Skipped[];
  offers: Offer[];
  /** The list is not ready while it has any. */
  questions: Question[];
  /** What is worth knowing, and needs no answer. */
  notes: string[];
}
