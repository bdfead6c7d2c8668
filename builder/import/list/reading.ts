import type { Row } from '../../project/types.ts';
import type { Choices } from './choices.ts';
import type { Offer } from './steps.ts';

/** A doubt about the whole list, with the other reading. */
export interface Question {
  text: string;
  other?: { label: string; choices: Choices };
}

export interface Column {
  index: number;
  /** Its first cell. */
  sample: string;
  /** The code of the language that its heading names, if any. */
  language: string;
}

/** A list's rows, and all that was decided on the way to them. */
export interface Reading extends Required<Omit<Choices, 'steps'>> {
  rows: Row[];
  /** The cells of the line that is, or could be, the heading. */
  firstCells: string[];
  /** The columns that hold anything. */
  filledColumns: Column[];
  offers: Offer[];
  questions: Question[];
}
