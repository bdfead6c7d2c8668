import { html, nothing } from 'lit';
import { text } from '../../../kit.js';
import { trayOf, type Piece } from '../rules/index.js';
import { placePiece } from './board.js';
import { preventFling } from './drag.js';
import { drawPiece } from './piece.js';
import type { Handlers, PositionView } from './types.js';

export const trayName = ({ state, t }: PositionView, piece: Piece) =>
  t('withKey', { name: t(`shape.${piece}`), key: trayOf(state).indexOf(piece) + 1 });

export function tray(view: PositionView, { drag, select }: Handlers) {
  const { state, t } = view;
  const waiting = trayOf(state);
  const renderPiece = (piece: Piece) => {
    const tap = () => select(piece);
    const drop = (cell: number) => placePiece(view, piece, cell);
    return html`<button
      part="piece ${piece}${piece === state.selected ? ' selected' : ''}"
      aria-label=${trayName(view, piece)}
      aria-pressed=${piece === state.selected}
      @pointerdown=${(down: PointerEvent) => drag.start(down, { tap, drop })}
      @touchmove=${preventFling}
      @click=${(click: MouseEvent) => drag.isEndedBy(click) || tap()}
    >
      ${drawPiece(piece)}${text(`${waiting.indexOf(piece) + 1}`, 'key')}
    </button>`;
  };
  // Each piece keeps its own node, so that placing one never disturbs the drag of another.
  return html`<div part="tray" role="group" dir="ltr" aria-label=${t('position.tray')}>
    ${state.answers.map(({ piece }) => (waiting.includes(piece) ? renderPiece(piece) : nothing))}
  </div>`;
}
