import { html } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { locate, type Grid } from '../../core/grid.js';
import type { Translator } from '../../languages/messages.js';
import type { Cursor } from './cursor.js';
import { inlineStyle } from '../widgets.js';

export interface Cell {
  part: string;
  label: string;
  content?: unknown;
  className?: string;
  pressed?: boolean;
}

interface Board {
  grid: Grid;
  label: string;
  cursor: Cursor;
  /** Whether the cursor's cell takes focus when the screen opens. */
  isNext: boolean;
  busy?: boolean;
  className?: string;
  style?: string;
  cell(index: number): Cell;
  choose(index: number): void;
}

export function cellName(t: Translator<'cell'>, grid: Grid, cell: number) {
  const { row, column } = locate(grid, cell);
  return t('cell', { row: row + 1, column: column + 1 });
}

/** A grid of buttons that is one Tab stop. */
export function renderBoard(board: Board) {
  const { grid } = board;
  const size = `--_columns:${grid[0]!.length};--_rows:${grid.length};${board.style ?? ''}`;
  const row = (cells: number[]) =>
    html`<div role="row">
      ${cells.map((index) => html`<div role="gridcell">${cellButton(board, index)}</div>`)}
    </div>`;
  return html`<div class="scroller">
    <div
      part="board"
      class=${board.className ?? ''}
      role="grid"
      dir="ltr"
      aria-label=${board.label}
      aria-busy=${ifDefined(board.busy || undefined)}
      .style=${inlineStyle(size)}
    >
      ${grid.map(row)}
    </div>
  </div>`;
}

/** One of the buttons that share the cursor's Tab stop. */
export function cellButton(
  board: Pick<Board, 'cursor' | 'isNext' | 'cell' | 'choose'>,
  index: number,
) {
  const { part, label, content, className = '', pressed } = board.cell(index);
  const isCursor = index === board.cursor.cell;
  const choose = () => {
    // Safari gives a tapped button no focus.
    board.cursor.moveTo(index);
    board.choose(index);
  };
  return html`<button
    part=${part}
    class=${className}
    data-cell=${index}
    ?data-next=${isCursor && board.isNext}
    tabindex="-1"
    aria-label=${label}
    aria-pressed=${ifDefined(pressed)}
    @click=${choose}
  >
    ${content}
  </button>`;
}
