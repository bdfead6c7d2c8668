import { html, nothing } from 'lit';
import { cellName, icon, renderBoard, squareGrid } from '../../../kit.js';
import { pieceIn, wasTried, type Piece } from '../rules/index.js';
import { drawPiece } from './piece.js';
import type { PositionView } from './types.js';

/** Places the piece, or says why it cannot go there. */
export function placePiece(
  { state, act, notify }: PositionView,
  piece: Piece | null,
  cell: number,
) {
  if (state.phase !== 'recall') return;
  if (!piece) notify('position.selectFirst');
  else if (pieceIn(state, cell)) notify('position.occupied');
  else if (wasTried(state, piece, cell)) notify('position.tried');
  else act({ type: 'place', piece, cell });
}

/** Where each piece belongs, in words and in reading order. */
export const positions = ({ state, t }: PositionView) =>
  [...state.answers]
    .sort((a, b) => a.cell - b.cell)
    .map(
      ({ piece, cell }) => `${t(`shape.${piece}`)}: ${cellName(t, squareGrid(state.side), cell)}.`,
    );

export function board(view: PositionView) {
  const { state, t, cursor } = view;
  const grid = squareGrid(state.side);
  return renderBoard({
    grid,
    label: t('board'),
    cursor,
    isNext: state.phase === 'recall',
    className: `${state.phase} side-${state.side} ${state.selected ? 'aiming' : ''}`,
    choose: (cell) => placePiece(view, state.selected, cell),
    cell(index) {
      const piece = pieceIn(state, index);
      const isWrong = state.selected && state.judged?.cell === index;
      return {
        part: 'cell',
        className: isWrong ? 'erred' : '',
        label: `${cellName(t, grid, index)}, ${t(piece ? `shape.${piece}` : 'position.empty')}`,
        content: [
          piece ? html`<span part="piece ${piece}">${drawPiece(piece)}</span>` : nothing,
          isWrong ? icon('wrong') : nothing,
        ],
      };
    },
  });
}
