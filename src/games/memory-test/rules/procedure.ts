// Which trials a run has, and what they come to.
import { CHALLENGES } from '../challenges/index.js';
import { isTaskOver, PRACTICE, scored, scoreOf, TRIALS_PER_LENGTH } from '../practical/tasks.js';
import type { State } from './types.js';

const MOST_PRACTICE_TRIALS = 3;

type Progress = Pick<State, 'setup' | 'trials'>;

/** A lab run practises until a trial is right, or three were wrong. */
export const isPractising = ({ setup, trials }: Progress) =>
  setup.protocol === 'lab' &&
  trials.length < MOST_PRACTICE_TRIALS &&
  !trials.some(({ correct }) => correct);

/** The number of the trial that is under way, or comes next. */
export const trialNumber = (run: Progress) =>
  isPractising(run) ? PRACTICE : scored(run.trials).length + 1;

/** How many items that trial has. */
export function trialLength({ setup, trials }: Progress) {
  const { shortest, longest = Infinity } = CHALLENGES[setup.challenge!];
  const atEachLength = setup.protocol === 'lab' ? TRIALS_PER_LENGTH : 1;
  return Math.min(shortest + Math.floor(scored(trials).length / atEachLength), longest);
}

export const isOver = ({ setup, trials }: Progress) =>
  setup.protocol === 'lab'
    ? isTaskOver(trials, CHALLENGES[setup.challenge!].longestInLab!)
    : trials.some(({ correct }) => !correct);

export const spanOf = ({ trials }: Progress) => scoreOf(trials).span;

/** What the events count. Practice is neither. */
export function countsOf(trials: State['trials']) {
  const progress = scoreOf(trials).correctTrials;
  return { progress, mistakes: scored(trials).length - progress };
}
