import {
  GameElement,
  isConfirmKey,
  squareGrid,
  step,
  type KeyHandler,
  type Move,
  type OptionValues,
} from '../../kit.js';
import type { definition } from './definition.js';
import { trayOf, type Action, type Piece, type State } from './rules/index.js';
import type { Key } from './strings.js';
import { styles } from './styles.js';
import { placePiece } from './view/board.js';
import { Drag } from './view/drag.js';
import { renderScreen } from './view/screen.js';
import type { PositionView } from './view/types.js';

/**
 * Objects stand on a board, are hidden, and must be put back.
 *
 * @tag position-memory
 * @csspart cell - Each cell of the board, in reading order.
 * @csspart tray - Where objects wait to be placed.
 * @csspart piece - An object in a cell or the tray. Also has its name, such as `orb`.
 * @csspart selected - With `piece`: the selected object.
 * @csspart count-down - The "Count down" button.
 * @csspart hide-now - The "Hide now" button.
 * @csspart restart - The "Restart" button.
 * @csspart endless - The button that offers endless mode after a classic run.
 * @csspart classic - The button that leads back from there.
 */
export class PositionMemory extends GameElement<State, Action, Key> {
  static override styles = styles;

  #drag = new Drag();

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#drag.cancel();
  }

  protected override setup(): State['setup'] {
    const mode = this.chosen('mode');
    return { mode, seed: mode === 'classic' ? null : this.seed };
  }

  protected override screen(view: PositionView) {
    return renderScreen(view, {
      drag: this.#drag,
      select: (piece) => this.#select(view, piece),
      switchMode: this.mode === 'classic' ? (mode) => this.choose('mode', mode) : undefined,
    });
  }

  protected override keyHandler(
    view: PositionView,
    key: string,
    target: Element,
  ): KeyHandler | undefined {
    const { state, act } = view;
    if (state.endedAt !== null) return undefined;
    if (/^[1-8]$/.test(key) && +key <= state.answers.length) {
      const piece = trayOf(state)[+key - 1];
      return piece && state.phase === 'recall' ? { run: () => this.#select(view, piece) } : {};
    }
    if (isConfirmKey(key) && !target.matches('button:not([data-cell])')) {
      if (state.phase === 'show') return { run: () => act({ type: 'hide' }) };
      if (!target.matches('button'))
        return { run: () => placePiece(view, state.selected, this.cursor.cell) };
    }
    return this.cursor.keyHandler(key, (from, to) => step(squareGrid(state.side), from, to));
  }

  protected override moved({ after, action, events }: Move<State, Action>) {
    if (action.type !== 'place') return 'turn';
    this.cursor.moveTo(after.phase === 'show' ? 0 : action.cell);
    if (events.includes('game-mistake')) return 'miss';
    if (after.phase === 'completed') return 'win';
    return after.phase === 'show' ? 'round' : 'place';
  }

  protected override updated() {
    if (!this.clock.running || this.state.phase !== 'recall') this.#drag.cancel();
  }

  #select({ act }: PositionView, piece: Piece) {
    act({ type: 'select', piece });
    this.cursor.focus({ preventScroll: true });
  }
}

export interface PositionMemory extends OptionValues<typeof definition.options> {}
