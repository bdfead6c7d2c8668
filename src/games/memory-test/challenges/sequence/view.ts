import { html } from 'lit';
import { renderBoard, shape, squareGrid, step, text } from '../../../../kit.js';
import { pressingRound, rippleOn } from '../../view/round.js';
import type { ChallengeView, TestView } from '../../view/types.js';
import { PADS } from './rules.js';
import { styles } from './styles.js';

const GRID = squareGrid(2);

const describe = ({ t }: TestView, pads: number[]) =>
  pads.map((pad) => t(`shape.${PADS[pad]!}`)).join(', ');

function board(view: TestView) {
  const { state, t, act, cursor } = view;
  return renderBoard({
    grid: GRID,
    label: t('board'),
    cursor,
    isNext: true,
    choose: (item) => act({ type: 'choose', item }),
    cell: (pad) => ({
      part: state.lit.includes(pad) ? 'pad lit' : 'pad',
      className: `pad-${pad + 1}`,
      label: t('withKey', { name: describe(view, [pad]), key: pad + 1 }),
      content: [shape(PADS[pad]!), text(`${pad + 1}`, 'key'), rippleOn(pad, state)],
    }),
  });
}

export const challengeView: ChallengeView = {
  icon: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm13 0v6m-3-3h6',
  styles,
  praise: { good: 6, brilliant: 11 },
  // C, E, G and the C above: any order of them sounds well.
  tones: { hertz: [262, 330, 392, 523], mute: 'test.mute' },
  round: (view) => pressingRound(view, board(view), (pads) => describe(view, pads)),
  keyHandler: ({ act, cursor }, key) =>
    /^[1-4]$/.test(key)
      ? { run: () => act({ type: 'choose', item: +key - 1 }) }
      : cursor.keyHandler(key, (from, to) => step(GRID, from, to)),
  describe,
  sketch: (pads, faults) =>
    pads.map(
      (pad, at) =>
        html`<span class="step ${faults.includes(at) ? 'fault' : ''}">${shape(PADS[pad]!)}</span>`,
    ),
};
