// What the challenges' rounds have in common.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, text } from '../../../kit.js';
import { canReplay } from '../rules/showing.js';
import type { State } from '../rules/types.js';
import type { Round, TestView } from './types.js';

type Describe = (items: number[]) => string;

/** Silent between items, so that one which comes twice is said twice. Untimed, it is said whole. */
export function narrateShowing({ state, t }: TestView, describe: Describe) {
  const isWhole = state.setup.pace === 'self';
  const said = isWhole ? state.items : state.lit;
  return [...(isWhole || !state.beat ? [t('test.watch')] : []), describe(said)].filter(Boolean);
}

/** Answers the latest press, and leaves no mark that would help the player to remember it. */
export const rippleOn = (item: number, { answer }: State) =>
  item === answer.at(-1) ? keyed(answer.length, html`<span class="ripple"></span>`) : nothing;

/** A round whose items light one by one on a board, and are then pressed there. */
export function pressingRound(view: TestView, board: unknown, describe: Describe): Round {
  const { state, t, act } = view;
  const { items, answer, setup } = state;
  const isShowing = state.phase === 'showing';
  const turn = answer.length
    ? t('test.pressed', { n: answer.length, total: items.length })
    : t(setup.recall === 'backward' ? 'test.pressBackward' : 'test.press');
  return {
    isOneScreen: true,
    stage: [text(isShowing ? t('test.watch') : turn, 'prompt'), board],
    actions: canReplay(state)
      ? button('replay', t('test.replay'), () => act({ type: 'replay' }))
      : nothing,
    narration: isShowing ? narrateShowing(view, describe) : [turn],
  };
}
