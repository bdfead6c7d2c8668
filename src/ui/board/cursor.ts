import type { ReactiveController, ReactiveElement } from 'lit';
import type { Direction } from '../../core/grid.js';
import type { KeyHandler } from '../input/input.js';

const DIRECTIONS: Record<string, Direction> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Home: 'home',
  End: 'end',
  'Control+Home': 'first',
  'Control+End': 'last',
};

/** The board's one Tab stop. It is no part of a run, and moving it renders nothing. */
export class Cursor implements ReactiveController {
  cell = 0;
  #game: ReactiveElement;
  #stop: HTMLElement | null = null;

  constructor(game: ReactiveElement) {
    this.#game = game;
    game.addController(this);
  }

  hostConnected() {
    this.#game.renderRoot.addEventListener('focusin', this.#followFocus);
  }

  hostUpdated() {
    this.moveTo(this.cell);
  }

  moveTo(cell: number) {
    const stop = this.#button((this.cell = cell));
    // Setting the focused button's `tabIndex` makes the browser work out styles at once.
    if (stop === this.#stop) return;
    if (this.#stop) this.#stop.tabIndex = -1;
    if (stop) stop.tabIndex = 0;
    this.#stop = stop;
  }

  focus(options?: FocusOptions) {
    this.#button(this.cell)?.focus(options);
  }

  /** The handler for a key that moves the cursor, and focus with it. `step` knows the board. */
  keyHandler(
    key: string,
    step: (from: number, direction: Direction) => number,
  ): KeyHandler | undefined {
    const direction = DIRECTIONS[key];
    if (!direction) return undefined;
    return {
      repeats: true,
      run: () => {
        this.moveTo(step(this.cell, direction));
        this.focus();
      },
    };
  }

  #followFocus = ({ target }: Event) => {
    const { cell } = (target as HTMLElement).dataset;
    if (cell && (target as Node).getRootNode() === this.#game.renderRoot) this.moveTo(+cell);
  };

  #button(cell: number) {
    return this.#game.shadowRoot!.querySelector<HTMLElement>(`[data-cell="${cell}"]`);
  }
}
