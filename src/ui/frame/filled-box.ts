import type { ReactiveController, ReactiveElement } from 'lit';
import { hasStates, setState } from '../../page/states.js';

export interface Size {
  width: number;
  height: number;
}

/** For each element that fills its box, the games, itself or inside it, that ask for that. */
const askedBy = new WeakMap<Element, Set<Element>>();

/** Has a game and the shells right around it fill their box. Returns the way to undo that. */
function fillBox(game: Element) {
  const chain: Element[] = [];
  for (let node: Element | null = game; node && hasStates(node); node = node.parentElement) {
    chain.push(node);
  }
  const ask = (method: 'add' | 'delete') => {
    for (const element of chain) {
      const games = askedBy.get(element) ?? new Set();
      games[method](game);
      askedBy.set(element, games);
      setState(element, '--fit', games.size > 0);
    }
  };
  ask('add');
  return () => ask('delete');
}

/** The room that a game fills: its box with `fit`, or the full screen. */
export class FilledBox implements ReactiveController {
  /** The stage's, while the game fills a box. */
  size: Size | undefined;

  #host: ReactiveElement & { fit: boolean };
  #stopFilling: (() => void) | undefined;
  #observer: ResizeObserver | undefined;

  constructor(host: ReactiveElement & { fit: boolean }) {
    this.#host = host;
    host.addController(this);
  }

  get isFullScreen() {
    return !!this.#frame && this.#host.shadowRoot!.fullscreenElement === this.#frame;
  }

  get isFilled() {
    return this.#host.fit || this.isFullScreen;
  }

  /** False on an iPhone, and in a frame that does not allow it. */
  get canGoFullScreen() {
    return !!this.#host.ownerDocument.fullscreenEnabled;
  }

  toggleFullScreen() {
    const change = this.isFullScreen
      ? this.#host.ownerDocument.exitFullscreen()
      : this.#frame!.requestFullscreen();
    // The browser may refuse, and the game then stays as it is.
    change.catch(() => {});
  }

  hostConnected() {
    this.#host.renderRoot.addEventListener('fullscreenchange', this.#redraw);
    this.#redraw();
  }

  hostDisconnected() {
    this.#host.renderRoot.removeEventListener('fullscreenchange', this.#redraw);
    this.#follow(false, false);
  }

  hostUpdated() {
    const { isConnected, fit } = this.#host;
    this.#follow(isConnected && fit, isConnected && this.isFilled);
  }

  get #frame() {
    return this.#host.shadowRoot?.querySelector('[part=frame]');
  }

  #follow(fillsBox: boolean, isMeasured: boolean) {
    if (fillsBox !== !!this.#stopFilling) {
      this.#stopFilling?.();
      this.#stopFilling = fillsBox ? fillBox(this.#host) : undefined;
    }
    if (isMeasured === !!this.#observer) return;
    this.#observer?.disconnect();
    this.size = undefined;
    this.#observer = isMeasured ? new ResizeObserver(this.#resized) : undefined;
    if (!this.#observer) return;
    const stage = this.#frame!.querySelector('.stage')!;
    this.#observer.observe(stage);
    // The observer's first report comes late enough for the board's move to count as a layout shift.
    this.#resize({ width: stage.clientWidth, height: stage.clientHeight });
  }

  #resized = ([entry]: ResizeObserverEntry[]) => this.#resize(entry!.contentRect);

  #resize({ width, height }: Size) {
    if (width && height) this.size = { width, height };
    this.#redraw();
  }

  #redraw = () => this.#host.requestUpdate();
}
