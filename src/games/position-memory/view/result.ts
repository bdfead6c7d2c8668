import { html, nothing } from 'lit';
import { button, range, text, type Result, type Screen } from '../../../kit.js';
import { pieceIn, scoreOf, type State } from '../rules/index.js';
import { board, positions } from './board.js';
import { drawPiece } from './piece.js';
import type { Handlers, PositionView } from './types.js';

/** Endless play has no stars, so its verdict goes by the rounds cleared. */
const ROUNDS_FOR_VERDICT = [
  [10, 'verdict.3'],
  [5, 'verdict.2'],
  [0, 'verdict.none'],
] as const;

const trailOf = ({ progress, erredRounds, phase }: State) => [
  ...range(progress).map((round) => (erredRounds.includes(round) ? '🟨' : '🟩')),
  ...(phase === 'failed' ? ['🟥'] : []),
];

const encoreOf = (state: State): Result['encore'] => ({
  columns: state.side,
  tiles: range(state.side ** 2)
    .map((cell) => pieceIn(state, cell))
    .map((piece) => (piece ? drawPiece(piece) : nothing)),
});

export function ended(view: PositionView, { switchMode }: Handlers): Partial<Screen> {
  const { state, t, best, newBest, restart } = view;
  const score = scoreOf(state);
  const failed = state.phase === 'failed';
  const otherMode = state.setup.mode === 'classic' ? 'endless' : 'classic';
  const toOtherMode = (primary: boolean) =>
    switchMode &&
    button(otherMode, t(`position.${otherMode}`), () => switchMode(otherMode), { primary });
  const verdict = ROUNDS_FOR_VERDICT.find(([rounds]) => state.progress >= rounds)![1];
  const common = {
    value: t.number(score),
    unit: t('position.points', { n: score }),
    best: t.number(best ?? score),
    newBest,
    trail: trailOf(state),
  };

  if (!failed) {
    return {
      canRestart: true,
      result: {
        ...common,
        title: t('position.completed'),
        facts: [
          [t('position.rounds'), t.number(state.progress)],
          [t('position.errors'), t.number(state.mistakes)],
        ],
        main: toOtherMode(true),
        encore: encoreOf(state),
      },
    };
  }
  return {
    actions: toOtherMode(false),
    result: {
      ...common,
      title: t('runOver'),
      verdict: t(verdict),
      details: html`<div>${board(view)} ${text(t('position.were'), 'label')}</div>`,
      main: button('restart', t('playAgain'), restart, { primary: true }),
      narration: [t('position.were'), ...positions(view)],
    },
  };
}
