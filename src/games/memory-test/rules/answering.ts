import { range, type Stamped } from '../../../kit-rules.js';
import { CHALLENGES } from '../challenges/index.js';
import type { Response } from '../challenges/types.js';
import { countsOf, isOver, trialNumber } from './procedure.js';
import type { State } from './types.js';

const isBackward = ({ setup }: State) =>
  setup.recall === 'backward' && CHALLENGES[setup.challenge!].isOrdered;

export const expectedOf = (state: State) =>
  isBackward(state) ? [...state.items].reverse() : state.items;

/** The first place at which the answer is not the right one, or undefined where it is right. */
function firstDifference(state: State) {
  const { items, answer } = state;
  const expected = expectedOf(state);
  return range(Math.max(items.length, answer.length)).find((at) => answer[at] !== expected[at]);
}

/** Where a wrong answer went wrong, as places in the items and in the answer, or past their ends. */
export function faultsOf(state: State): Record<'inItems' | 'inAnswer', number[]> {
  const { items, answer, setup } = state;
  if (CHALLENGES[setup.challenge!].isOrdered) {
    const at = firstDifference(state)!;
    return { inItems: [isBackward(state) ? items.length - 1 - at : at], inAnswer: [at] };
  }
  const lacking = (own: number[], other: number[]) =>
    range(own.length).filter((at) => !other.includes(own[at]!));
  return { inItems: lacking(items, answer), inAnswer: lacking(answer, items) };
}

function judge(state: State, at: number): State {
  const { items, answer, openedAt, respondedAt } = state;
  const trial = {
    trial: trialNumber(state),
    length: items.length,
    shown: items,
    answer,
    correct: firstDifference(state) === undefined,
    firstResponseMs: respondedAt! - openedAt,
    responseMs: at - openedAt,
  };
  const trials = [...state.trials, trial];
  const judged = { ...state, trials, ...countsOf(trials), interruptions: 0 };
  return isOver(judged)
    ? { ...judged, phase: 'over', endedAt: at }
    : { ...judged, phase: 'between' };
}

export function respond(state: State, response: Stamped<Response>): State {
  const challenge = CHALLENGES[state.setup.challenge!];
  const given = challenge.respond(state, response);
  if (!given) return state;
  const { answer, isFinal } = given;
  const next = { ...state, answer, respondedAt: state.respondedAt ?? response.at };
  // A lab trial that stopped at a wrong item would tell the player that it was wrong.
  const stopsEarly = challenge.judgesEachItem && state.setup.protocol === 'game';
  const isWrongAlready = stopsEarly && firstDifference(next)! < answer.length;
  return isFinal || isWrongAlready ? judge(next, response.at) : next;
}
