import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * Leaves focus on the next thing to do, which a screen marks `data-next`. A control marked
 * `data-stay` keeps focus across screens. Focus that is elsewhere in the page is left alone.
 */
export class FocusKeeper implements ReactiveController {
  /** Whether the player has ever been in this game. Until then it says nothing. */
  engaged = false;

  #host: ReactiveElement;
  #acting = false;
  #hadFocus = false;
  #screenId = '';
  #screenChanged = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected() {
    this.#host.renderRoot.addEventListener('focusin', this.#engage, { once: true });
  }

  /** Runs a player's move, which may take focus: a tap or a screen reader's click gives none. */
  during(move: () => void) {
    const wasActing = this.#acting;
    this.#acting = this.engaged = true;
    try {
      move();
    } finally {
      this.#acting = wasActing;
    }
  }

  willShow(screenId: string) {
    this.#hadFocus = this.#acting || !!this.#host.shadowRoot!.activeElement;
    this.#screenChanged = screenId !== this.#screenId;
    this.#screenId = screenId;
  }

  hostUpdated() {
    // Only the first render of a move: a listener of its events may send focus elsewhere.
    this.#acting = false;
    if (!this.#hadFocus) return;
    const root = this.#host.shadowRoot!;
    const active = root.activeElement;
    if (active && (!this.#screenChanged || active.matches('[data-stay]:not([inert] *)'))) return;
    const next =
      root.querySelector<HTMLElement>('[data-next]:not([inert] *)') ??
      root.querySelector<HTMLElement>('[part=frame]');
    next?.focus({ preventScroll: true });
  }

  #engage = ({ target }: Event) => {
    this.engaged = true;
    // A press renders in any case, a moment later.
    if (!(target as Element).matches(':active')) this.#host.requestUpdate();
  };
}
