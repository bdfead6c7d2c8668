import { html, nothing } from 'lit';
import { button, cellName, icon, range, renderBoard, step, text } from '../../../../kit.js';
import { canHide } from '../../rules/showing.js';
import { narrateShowing } from '../../view/round.js';
import type { ChallengeView, Round, TestView } from '../../view/types.js';
import { GRID, SQUARES } from './rules.js';
import { styles } from './styles.js';

const describe = ({ t }: TestView, squares: number[]) =>
  squares.map((square) => cellName(t, GRID, square)).join('; ');

function board(view: TestView) {
  const { state, t, act, cursor } = view;
  return renderBoard({
    grid: GRID,
    label: t('board'),
    cursor,
    isNext: !canHide(state),
    choose: (item) => act({ type: 'choose', item }),
    cell(square) {
      const isLit = state.lit.includes(square);
      const isSelected = state.answer.includes(square);
      return {
        part: isLit ? 'cell lit' : isSelected ? 'cell selected' : 'cell',
        label: describe(view, [square]) + (isLit ? `, ${t('test.lit')}` : ''),
        pressed: state.phase === 'showing' ? undefined : isSelected,
        content: isSelected ? icon('check') : nothing,
      };
    },
  });
}

function round(view: TestView): Round {
  const { state, t, act, notify } = view;
  const { items, answer } = state;
  if (state.phase === 'showing') {
    return {
      stage: [text(t('test.watch'), 'prompt'), board(view)],
      narration: narrateShowing(view, (squares) => describe(view, squares)),
    };
  }
  const prompt = answer.length
    ? t('test.chosen', { n: answer.length, total: items.length })
    : t('test.choose');
  const submit = () => (answer.length ? act({ type: 'submit' }) : notify('test.chooseFirst'));
  return {
    stage: [text(prompt, 'prompt'), board(view)],
    actions: button('submit', t('test.submit'), submit, { primary: true }),
    narration: [prompt],
  };
}

function sketch(squares: number[], faults: number[]) {
  const tile = (square: number) => {
    const at = squares.indexOf(square);
    return html`<i class=${at < 0 ? '' : faults.includes(at) ? 'fault' : 'on'}></i>`;
  };
  return html`<span class="mini">${range(SQUARES).map(tile)}</span>`;
}

export const challengeView: ChallengeView = {
  icon: 'M4 4h16v16H4zm0 5.3h16M4 14.7h16M9.3 4v16m5.4-16v16',
  styles,
  praise: { good: 6, brilliant: 9 },
  round,
  keyHandler: ({ cursor }, key) => cursor.keyHandler(key, (from, to) => step(GRID, from, to)),
  describe,
  sketch,
};
