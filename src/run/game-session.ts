import type { ReactiveController, ReactiveElement } from 'lit';
import { isPlaying, type Rules, type Run } from '../core/game.js';
import { cover, emitCoverChange } from '../features/boss-key/cover.js';
import { isOnScreen } from '../page/dom.js';
import { joinPage, leavePage } from '../page/listeners.js';
import type { PageElement } from '../page/elements.js';
import { ReducerController, type RunHost } from './reducer-controller.js';
import { RunReporter } from './run-reporter.js';
import { NO_SHELL } from '../page/settings.js';
import { InheritedSettings } from '../page/inherited-settings.js';

export interface SessionHost<State, Action> extends RunHost<State, Action> {
  /** Whether something of the game's own, such as its menu, stops play. */
  isHeld(): boolean;
  /** A game that has put off its first render must make it now. */
  cameIntoView(): void;
}

/** Ties one game's reducer to its place in the page: its shell, the cover, and being seen. */
export class GameSession<State extends Run, Action> implements ReactiveController, PageElement {
  readonly element: ReactiveElement;
  readonly reducer: ReducerController<State, Action>;
  readonly reporter: RunReporter<State, Action>;
  covered = false;
  /** Whether the cover is up, the tab hidden, or the game out of the page. */
  isAway = true;

  #shell: InheritedSettings;
  #host: SessionHost<State, Action>;
  #viewObserver: IntersectionObserver | undefined;

  constructor(
    element: ReactiveElement & { series: string | null },
    rules: Rules<State, Action>,
    host: SessionHost<State, Action>,
  ) {
    this.element = element;
    this.#host = host;
    this.#shell = new InheritedSettings(element, () => this.refresh());
    this.reporter = new RunReporter(element, rules, () => this.settings);
    this.reducer = new ReducerController(host, rules, this.reporter);
    element.addController(this);
  }

  get settings() {
    return this.#shell.settings ?? NO_SHELL;
  }

  hostConnected() {
    joinPage(this);
    const view = this.element.ownerDocument.defaultView ?? window;
    this.#viewObserver = new view.IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      this.#viewObserver?.disconnect();
      this.#host.cameIntoView();
      this.reporter.view(this.reducer.state, this.reducer.time);
    });
    this.#viewObserver.observe(this.element);
  }

  hostDisconnected() {
    leavePage(this);
    this.#viewObserver?.disconnect();
    this.isAway = true;
    this.reducer.clock.running = false;
    // A move within the page is over by then, and interrupts nothing.
    queueMicrotask(() => this.element.isConnected || this.reducer.dispatch({ type: 'pause' }));
  }

  refresh() {
    const { element, reducer } = this;
    const wasCovered = this.covered;
    this.covered = cover.raised && this.settings.bossKey !== 'off';
    const { hidden, visibilityState } = element.ownerDocument;
    this.isAway = !element.isConnected || this.covered || hidden || visibilityState === 'hidden';
    reducer.clock.running = !this.isAway && !this.#host.isHeld();
    if (!reducer.clock.running) reducer.dispatch({ type: 'pause' });

    if (element.hasUpdated && this.covered !== wasCovered) this.#host.render();
    else element.requestUpdate();
  }

  /** Tells the trackers of a step that follows the run's end. */
  track(step: 'share' | 'link') {
    const { reporter, reducer } = this;
    const type = reducer.state.endedAt === null ? 'game-view' : 'game-end';
    reporter.funnel.step(step, reporter.describe(type, reducer.state, reducer.time));
  }

  wantsBossKey() {
    const { state } = this.reducer;
    return (
      this.settings.bossKey !== 'off' && ((state && isPlaying(state)) || isOnScreen(this.element))
    );
  }

  coverChanged() {
    if (!this.#shell.settings) emitCoverChange(this.element);
  }
}
