// Which trials a run has, and what they come to.
import { CHALLENGES, type ChallengeName } from '../challenges/definitions.js';
import { CHALLENGE_RULES } from '../challenges/rules.js';
import type { Protocol, State, Trial } from './types.js';

export const PRACTICE = 0;

interface Procedure {
  firstTrial: number;
  trialsPerLength: number;
  isOver(trials: Trial[], challenge: ChallengeName): boolean;
}

const PROCEDURES: Record<Protocol, Procedure> = {
  game: { firstTrial: 1, trialsPerLength: 1, isOver: (trials) => !trials.at(-1)!.correct },
  lab: {
    firstTrial: PRACTICE,
    trialsPerLength: 2,
    isOver(trials, challenge) {
      const { length } = trials.at(-1)!;
      const atLength = scored(trials).filter((trial) => trial.length === length);
      return (
        atLength.length === this.trialsPerLength &&
        (length === CHALLENGES[challenge].longestInLab || !atLength.some(({ correct }) => correct))
      );
    },
  },
};

export const scored = (trials: Trial[]) => trials.filter(({ trial }) => trial !== PRACTICE);

/** The number of the trial that is under way, or comes next. */
export const trialNumber = ({ setup, trials }: State) =>
  PROCEDURES[setup.protocol].firstTrial + trials.length;

/** How many items that trial has. */
export function trialLength(state: State) {
  const { challenge, protocol } = state.setup;
  const { shortest, longest = Infinity } = CHALLENGE_RULES[challenge!];
  const before = scored(state.trials).length;
  return Math.min(shortest + Math.floor(before / PROCEDURES[protocol].trialsPerLength), longest);
}

export const isOver = ({ setup, trials }: State) =>
  PROCEDURES[setup.protocol].isOver(trials, setup.challenge!);

/** The score: the most items that were recalled, or 0. */
export const spanOf = ({ trials }: State) =>
  scored(trials).findLast(({ correct }) => correct)?.length ?? 0;
