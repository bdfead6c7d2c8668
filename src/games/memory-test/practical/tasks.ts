// The tasks of a sitting, and what their trials come to.

/** Result codes keep their scores in this order. */
export const TASKS = {
  'number-span': { challenge: 'number-span', recall: 'forward' },
  corsi: { challenge: 'corsi', recall: 'forward' },
  'number-span-backward': { challenge: 'number-span', recall: 'backward' },
  'corsi-backward': { challenge: 'corsi', recall: 'backward' },
} as const;

export type TaskName = keyof typeof TASKS;

export const TASK_NAMES = Object.keys(TASKS) as TaskName[];

/** In English, for forms and the results page. */
export const TASK_TITLES: Record<TaskName, string> = {
  'number-span': 'Number Span, forward',
  corsi: 'Corsi Blocks, forward',
  'number-span-backward': 'Number Span, backward',
  'corsi-backward': 'Corsi Blocks, backward',
};

export const taskOf = (challenge: string | null, recall: string) =>
  TASK_NAMES.find((task) => TASKS[task].challenge === challenge && TASKS[task].recall === recall);

/** The number of every practice trial. */
export const PRACTICE = 0;
export const TRIALS_PER_LENGTH = 2;

interface Judged {
  trial: number;
  length: number;
  correct: boolean;
}

export interface Score {
  /** The most items that were recalled, or 0. */
  span: number;
  correctTrials: number;
}

export const scored = <Trial extends Judged>(trials: readonly Trial[]) =>
  trials.filter(({ trial }) => trial !== PRACTICE);

export function scoreOf(trials: readonly Judged[]): Score {
  const right = scored(trials).filter(({ correct }) => correct);
  return { span: right.at(-1)?.length ?? 0, correctTrials: right.length };
}

/** A task stops once both trials of a length have failed, or after its longest length. */
export function isTaskOver(trials: readonly Judged[], longest: number) {
  const length = trials.at(-1)?.length;
  const atLength = scored(trials).filter((trial) => trial.length === length);
  return (
    atLength.length === TRIALS_PER_LENGTH &&
    (length === longest || !atLength.some(({ correct }) => correct))
  );
}
