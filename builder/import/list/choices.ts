import type { DateOrder } from '../dates.ts';
import type { Separator } from './separators.ts';
import type { Step } from './steps.ts';

/** The user's answers. What is not answered is guessed. */
export interface Choices {
  separator?: Separator;
  /** What stands between a pair's faces, where `separator` is `own`. */
  own?: string;
  /** What stands between pairs. Empty for a line break. */
  between?: string;
  heading?: boolean;
  columns?: [number, number];
  /** -1 for none. */
  noteColumn?: number;
  dateOrder?: DateOrder;
  steps?: Partial<Record<Step, boolean>>;
}

/** The choices after one more. Lines that are cut anew have other columns. */
export function withAnswer(choices: Choices, answer: Choices): Choices {
  const cutsAnew = 'separator' in answer || 'between' in answer;
  const kept = cutsAnew ? { ...choices, columns: undefined, noteColumn: undefined } : choices;
  return { ...kept, ...answer, steps: { ...kept.steps, ...answer.steps } };
}
