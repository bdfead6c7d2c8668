import { html } from 'lit';
import { cellButton, inlineStyle, range } from '../../../../kit.js';
import { pressingRound, rippleOn } from '../../view/round.js';
import type { ChallengeView, TestView } from '../../view/types.js';
import { BLOCKS, BLOCK_SIDE, BOARD_SIDE, stepFrom } from './layout.js';
import { isDoubled } from './rules.js';
import { styles } from './styles.js';

const describe = ({ t }: TestView, blocks: number[]) =>
  blocks.map((block) => t(`test.block.${BLOCKS[block]!.place}`)).join(', ');

/** A group and no grid, since the blocks have no rows. It is one Tab stop all the same. */
function board(view: TestView) {
  const { state, t, act, notify, cursor } = view;
  const blocks = {
    cursor,
    isNext: true,
    choose: (item: number) =>
      isDoubled(state, item) ? notify('test.corsi.twice') : act({ type: 'choose', item }),
    cell: (block: number) => ({
      part: state.lit.includes(block) ? 'block lit' : 'block',
      label: describe(view, [block]),
      content: rippleOn(block, state),
    }),
  };
  const placed = ({ x, y }: (typeof BLOCKS)[number], block: number) =>
    html`<div
      .style=${inlineStyle(`grid-area:${y + 1}/${x + 1}/span ${BLOCK_SIDE}/span ${BLOCK_SIDE}`)}
    >
      ${cellButton(blocks, block)}
    </div>`;
  return html`<div class="scroller">
    <div part="board" class="blocks" role="group" dir="ltr" aria-label=${t('board')}>
      ${BLOCKS.map(placed)}
    </div>
  </div>`;
}

const squaresOf = (blocks: number[]) =>
  blocks
    .map((block) => `M${BLOCKS[block]!.x} ${BLOCKS[block]!.y}`)
    .map((corner) => `${corner}h${BLOCK_SIDE}v${BLOCK_SIDE}h-${BLOCK_SIDE}z`)
    .join('');

/** The route over the board, from a dot at its start. */
function sketch(blocks: number[], faults: number[]) {
  const centres = blocks.map((block) =>
    [BLOCKS[block]!.x, BLOCKS[block]!.y].map((edge) => edge + BLOCK_SIDE / 2),
  );
  return html`<svg class="route" viewBox="0 0 ${BOARD_SIDE} ${BOARD_SIDE}" aria-hidden="true">
    <path class="ground" d=${squaresOf(range(BLOCKS.length))} />
    <path class="astray" d=${squaresOf(blocks.filter((_, at) => faults.includes(at)))} />
    <path d="M${centres.join('L')}" />
    <path class="outset" d="M${centres[0]!.join()}h0" />
  </svg>`;
}

export const challengeView: ChallengeView = {
  icon: 'M3 5h5v5H3zm12-2h5v5h-5zM5 16h5v5H5zm9-4h5v5h-5z',
  styles,
  praise: { good: 5, brilliant: 7 },
  round: (view) => pressingRound(view, board(view), (blocks) => describe(view, blocks)),
  keyHandler: ({ cursor }, key) => cursor.keyHandler(key, stepFrom),
  describe,
  sketch,
};
