import { html, render, type LitElement, type ReactiveController } from 'lit';
import { isOnScreen } from '../../page/dom.js';

/** The longest that a busy page keeps the next game waiting. */
const PATIENCE_MS = 250;
/** Where the browser cannot say when it is idle. */
const PAUSE_MS = 50;
/** How long the others wait after a sign that the player is about to move. */
const MAKE_WAY_MS = 1000;

const connected = new Set<FirstRender>();
/** Those whose placeholders have yet to be measured. */
const unmeasured = new Set<FirstRender>();
const waiting = new Set<FirstRender>();
let cancelNext: (() => void) | undefined;

function after(ms: number, run: () => void) {
  const id = setTimeout(run, ms);
  return () => clearTimeout(id);
}

function whenIdle(run: () => void) {
  if ('requestIdleCallback' in window) {
    const id = requestIdleCallback(run, { timeout: PATIENCE_MS });
    return () => cancelIdleCallback(id);
  }
  return after(PAUSE_MS, run);
}

/** Draws one game at a time, so that none of them holds up a click for long. */
function keepQueueMoving() {
  cancelNext?.();
  const [next] = waiting;
  cancelNext = next && whenIdle(next.allow);
}

function makeWay() {
  cancelNext?.();
  cancelNext = waiting.size ? after(MAKE_WAY_MS, keepQueueMoving) : undefined;
}

/** Once for all the games that arrive together, since measuring lays the page out. */
function measureAll() {
  const inView = [...unmeasured].filter(({ host }) => isOnScreen(host));
  unmeasured.clear();
  for (const game of inView) game.allow();
  keepQueueMoving();
}

/**
 * On a page of several games, puts off the first render of those out of view. Until then a game is
 * an empty frame of the usual height, with its name and one Tab stop.
 */
export class FirstRender implements ReactiveController {
  readonly host: LitElement;
  #isAllowed = false;

  constructor(host: LitElement) {
    this.host = host;
    host.addController(this);
    for (const type of ['pointerover', 'pointerdown', 'keydown']) {
      host.addEventListener(type, makeWay, { capture: true });
    }
  }

  hostConnected() {
    connected.add(this);
  }

  hostDisconnected() {
    connected.delete(this);
    unmeasured.delete(this);
    if (waiting.delete(this)) keepQueueMoving();
  }

  /** Whether the first render must wait. If so, the placeholder has been drawn. */
  waits(name: string) {
    if (this.#isAllowed || (connected.size < 2 && !waiting.has(this))) return false;
    const { renderRoot, renderOptions, isConnected } = this.host;
    render(
      html`<div class="root">
          <div
            part="frame"
            role="group"
            tabindex="0"
            aria-busy="true"
            aria-label=${name}
            @focus=${this.allow}
          ></div>
        </div>
        <slot></slot>`,
      renderRoot,
      renderOptions,
    );
    if (isConnected && !waiting.has(this)) {
      if (!unmeasured.size) queueMicrotask(measureAll);
      unmeasured.add(this);
      waiting.add(this);
    }
    return true;
  }

  /** Lets the host render at its next update. True where it was waiting. */
  allow = () => {
    this.#isAllowed = true;
    unmeasured.delete(this);
    if (!waiting.delete(this)) return false;
    this.host.requestUpdate();
    keepQueueMoving();
    return true;
  };
}
