import { isMatch, type Action, type State } from './state.js';

const LOW_TIME_MS = 10_000;
const LOW_MOVES = 3;

/** When the time is up. Undefined with no limit, and while the run's time stands still. */
const deadlineOf = ({ setup, startedAt, waitingSince }: State) =>
  setup.timeLimit && startedAt !== null && waitingSince === null
    ? startedAt + 1000 * setup.timeLimit
    : undefined;

export const movesLeft = ({ setup, outcomes }: State) =>
  (setup.moveLimit ?? Infinity) - outcomes.length;

export const isLowOnMoves = (state: State) => movesLeft(state) <= LOW_MOVES;

/** How much time is left when it runs low. A short limit has half of it first. */
export const lowTimeOf = ({ setup }: State) => Math.min(LOW_TIME_MS, 500 * setup.timeLimit!);

/** The state as lost, where a limit is reached by this time. */
export function withLimits(state: State, at: number): State {
  const deadline = deadlineOf(state) ?? Infinity;
  const lostTo =
    at >= deadline ? 'time' : movesLeft(state) <= 0 && state.lockedUntil === null ? 'moves' : null;
  return lostTo
    ? { ...state, lostTo, endedAt: Math.min(at, deadline), up: [], lockedUntil: null }
    : state;
}

/** A pair that was found in time still counts, so nothing falls due while it settles. */
export function limitTimer(state: State): { at: number; action: Action } | undefined {
  const deadline = deadlineOf(state);
  if (deadline === undefined || isMatch(state)) return undefined;
  return state.hurry === 'not yet'
    ? { at: deadline - lowTimeOf(state), action: { type: 'hurry' } }
    : { at: deadline, action: { type: 'expire' } };
}
