import { createRandom } from '../../../kit-rules.js';
import { CHALLENGE_RULES } from '../challenges/rules.js';
import { trialLength } from './procedure.js';
import type { State } from './types.js';

const beatsOf = ({ setup, items }: State) =>
  CHALLENGE_RULES[setup.challenge!].showing(items, setup.protocol);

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

export function openTrial(state: State, at: number): State {
  const { setup, source, trials, interruptions } = state;
  const { draw, grows } = CHALLENGE_RULES[setup.challenge!];
  // A stream for each trial, so that one player's pause does not change a seed's later ones.
  const stream = [
    source,
    setup.challenge,
    ...(setup.protocol === 'lab' ? [setup.protocol] : []),
    ...(grows ? [] : [trials.length, interruptions]),
  ];
  const items = draw(trialLength(state), createRandom(stream.join('/')));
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
