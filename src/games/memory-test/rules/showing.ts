import { createRandom } from '../../../kit-rules.js';
import { CHALLENGES } from '../challenges/index.js';
import { PRACTICE } from '../practical/tasks.js';
import { trialLength, trialNumber } from './procedure.js';
import type { State } from './types.js';

const beatsOf = ({ setup, items }: State) =>
  CHALLENGES[setup.challenge!].showing(items, setup.protocol);

export const canHide = (state: State) => state.phase === 'showing' && state.beatUntil === null;

export const canReplay = (state: State) =>
  state.phase === 'recall' &&
  state.setup.pace === 'self' &&
  !state.answer.length &&
  beatsOf(state).length > 1;

export function playBeat(state: State, beat: number, at: number): State {
  const beats = beatsOf(state);
  if (beat === beats.length) {
    return { ...state, phase: 'recall', lit: [], beatUntil: null, openedAt: at, respondedAt: null };
  }
  const { lit, ms } = beats[beat]!;
  const waitsForPlayer = state.setup.pace === 'self' && beats.length === 1;
  // Each beat is timed from when it was due, so that late timers do not add up. After a stall that
  // would leave too little of it to be seen, the schedule starts again from now.
  const due = state.beatUntil ?? at;
  const from = at - due < ms / 2 ? due : at;
  return { ...state, phase: 'showing', lit, beat, beatUntil: waitsForPlayer ? null : from + ms };
}

/** A stream for each trial, so that one player's pause or practice changes no later one of a seed. */
function streamOf(state: State) {
  const { setup, source, trials, interruptions } = state;
  const { challenge, protocol, recall } = setup;
  if (protocol === 'game') {
    return [
      source,
      challenge,
      ...(CHALLENGES[challenge!].grows ? [] : [trials.length, interruptions]),
    ];
  }
  const number = trialNumber(state);
  const trial = number === PRACTICE && trials.length ? `practice ${trials.length}` : number;
  return [
    source,
    challenge,
    protocol,
    ...(recall === 'backward' ? [recall] : []),
    trial,
    interruptions,
  ];
}

const readsBothWays = (items: number[]) => `${items}` === `${[...items].reverse()}`;

export function openTrial(state: State, at: number): State {
  const { challenge, protocol, recall } = state.setup;
  const random = createRandom(streamOf(state).join('/'));
  const draw = () => CHALLENGES[challenge!].draw(trialLength(state), random);
  let items = draw();
  // A forward answer to such a sequence would pass for a backward one.
  while (protocol === 'lab' && recall === 'backward' && readsBothWays(items)) items = draw();
  return playBeat({ ...state, items, answer: [], startedAt: state.startedAt ?? at }, 0, at);
}

export const interrupt = (state: State): State => ({
  ...state,
  phase: 'ready',
  items: [],
  lit: [],
  beatUntil: null,
  interruptions: state.interruptions + 1,
});
