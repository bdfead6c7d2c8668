import { newRun, type Category, type Rules } from '../../../kit-rules.js';
import { CHALLENGES, hasLab } from '../challenges/index.js';
import { definition } from '../definition.js';
import { respond } from './answering.js';
import { unpackTrials } from './packed-trials.js';
import { countsOf, isOver, spanOf } from './procedure.js';
import { canHide, canReplay, interrupt, openTrial, playBeat } from './showing.js';
import type { Action, State, TestSetup } from './types.js';

/** What is asked for, less what the challenge or the lab procedure has no use for. */
export function setupFor({ challenge, recall, pace, protocol, seed }: TestSetup): TestSetup {
  const isLab = protocol === 'lab' && (!challenge || hasLab(challenge));
  return {
    challenge,
    recall: !challenge || CHALLENGES[challenge].isOrdered ? recall : 'forward',
    pace: isLab ? 'timed' : pace,
    protocol: isLab ? 'lab' : 'game',
    seed,
  };
}

export const categoryOf = ({ challenge, pace, recall, protocol, seed }: TestSetup): Category => ({
  variant: challenge,
  seed,
  conditions: {
    pace: pace === 'self' && pace,
    recall: recall === 'backward' && recall,
    protocol: protocol === 'lab' && protocol,
  },
});

const directionOf = ({ challenge, recall }: TestSetup) =>
  !challenge || CHALLENGES[challenge].isOrdered ? recall : null;

const SPAN_FOR_FULL_MARKS = 10;

/** A sitting is marked for taking part, whatever its spans. */
function gradeOf(state: State) {
  const { taskCount, tasksBefore = 0 } = state.setup;
  if (state.endedAt === null) return {};
  if (!taskCount) return { grade: spanOf(state) / SPAN_FOR_FULL_MARKS };
  return { grade: (tasksBefore + 1) / taskCount, isUnfinished: tasksBefore + 1 < taskCount };
}

export const rules: Rules<State, Action> = {
  game: definition,

  deal(deal) {
    const { setup } = deal;
    const trials = unpackTrials(setup.earlierTrials ?? '');
    const state: State = {
      ...newRun(deal),
      ...countsOf(trials),
      phase: setup.challenge ? 'ready' : 'home',
      interruptions: setup.earlierInterruptions ?? 0,
      items: [],
      lit: [],
      beat: 0,
      beatUntil: null,
      answer: [],
      openedAt: 0,
      respondedAt: null,
      trials,
    };
    const wasOver = trials.length && isOver(state);
    return wasOver ? { ...state, phase: 'over', startedAt: 0, endedAt: 0 } : state;
  },

  reduce(state, action) {
    const { phase } = state;
    switch (action.type) {
      case 'start':
        return phase === 'ready' ? openTrial(state, action.at) : state;
      case 'next':
        return phase === 'between' ? openTrial(state, action.at) : state;
      case 'beat':
        return action.at >= (state.beatUntil ?? Infinity)
          ? playBeat(state, state.beat + 1, action.at)
          : state;
      case 'hide':
        return canHide(state) ? playBeat(state, state.beat + 1, action.at) : state;
      case 'replay':
        return canReplay(state) ? playBeat(state, 0, action.at) : state;
      case 'pause':
        return phase === 'showing' ? interrupt(state) : state;
      default:
        return phase === 'recall' ? respond(state, action) : state;
    }
  },

  timer: ({ beatUntil }) =>
    beatUntil === null ? undefined : { at: beatUntil, action: { type: 'beat' } },

  report(state) {
    const { challenge, pace, protocol } = state.setup;
    return {
      ...categoryOf(state.setup),
      score: challenge && spanOf(state),
      unit: challenge && CHALLENGES[challenge].unit,
      fields: { pace, recall: directionOf(state.setup), protocol },
      isFormal: protocol === 'lab',
      ...gradeOf(state),
    };
  },

  events: (before, { trials, setup }) =>
    trials.slice(before.trials.length).map((trial) => [
      'game-trial',
      // Copies, which a listener may alter.
      {
        variant: setup.challenge,
        protocol: setup.protocol,
        recall: directionOf(setup),
        seed: setup.seed,
        ...trial,
        shown: [...trial.shown],
        answer: [...trial.answer],
      },
    ]),
};
