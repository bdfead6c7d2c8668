// What the results page knows of one sitting. Browsers keep it in this form.
import type { Result } from '../../src/games/memory-test/practical/result-code.ts';
import type { TaskName } from '../../src/games/memory-test/practical/tasks.ts';

export interface TrialRow {
  task: TaskName;
  trial: number;
  length: number;
  shown: string;
  answer: string;
  correct: boolean;
  firstResponseMs: number | null;
  responseMs: number | null;
}

/** A run outside a sitting has no participant code: its `participant` is empty. */
export interface HandIn extends Result {
  /** What only a file tells. */
  file?: { date: string; seed: string; series: string; trials: TrialRow[] };
  isLeftOut?: boolean;
}

export interface Reading {
  handIns: HandIn[];
  /** A sentence for each code or file that was not taken. */
  skipped: string[];
}

export const joinReadings = (readings: Reading[]): Reading => ({
  handIns: readings.flatMap(({ handIns }) => handIns),
  skipped: readings.flatMap(({ skipped }) => skipped),
});

const MB = 1024 * 1024;

export const LIMITS = {
  handIns: 5000,
  filesAtOnce: 10_000,
  /** Of a paste, a file, or all that a zip holds. */
  bytes: 50 * MB,
};
