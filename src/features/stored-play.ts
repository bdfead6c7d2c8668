import type { ReactiveController } from 'lit';
import type { Run } from '../core/game.js';
import type { Move } from '../run/reducer-controller.js';
import type { GameContext } from '../run/game-context.js';
import { Daily } from './daily/daily.js';
import { KeptProgress } from './progress/kept-progress.js';
import { SavedRun } from './resume/saved-run.js';
import { waitingScreen } from './resume/screen.js';
import { withDaily } from './daily/screen.js';
import { dateLine } from './daily/words.js';
import type { Screen, View } from '../ui/screen.js';

/** What a game carries from one visit to the next: its run, its progress, and the daily. */
export class StoredPlay<State extends Run, Action> implements ReactiveController {
  readonly saved: SavedRun<State, Action>;
  readonly daily: Daily<State, Action>;

  #game: GameContext<State, Action>;
  #progress: KeptProgress<State, Action>;

  constructor(game: GameContext<State, Action>) {
    this.#game = game;
    this.saved = new SavedRun(game);
    this.daily = game.session.reporter.daily = new Daily(game);
    this.#progress = new KeptProgress(game);
    game.element.addController(this);
  }

  /** Puts on the board what the page's options, storage and the date now ask for. */
  follow(endedElsewhere: () => void) {
    const wasInPlay = !this.saved.isWaiting;
    const isDropped = this.saved.dropStale();
    this.#game.dealer.followPage();
    this.saved.follow();
    this.#progress.follow();
    this.daily.follow();
    if (isDropped && wasInPlay) endedElsewhere();
  }

  /** A run that waits takes no move, nor does one that another tab has ended. */
  mayMove() {
    if (!this.saved.hasEndedElsewhere) return !this.saved.isWaiting;
    this.#game.element.requestUpdate();
    return false;
  }

  opened() {
    this.daily.opened();
    this.saved.opened();
  }

  moved(move: Move<State, Action>) {
    if (move.events.includes('game-start')) this.daily.started();
    this.#progress.moved(move);
    this.saved.save();
  }

  /** A game's own screen, as a saved run and the daily change it. */
  screen(own: Screen, { t, report, restart }: View<State, Action, never>, goOn: () => void) {
    const { date, status } = this.daily;
    const screen = this.saved.isWaiting ? waitingScreen(own, t, { goOn, restart }) : own;
    if (!date || report.isFormal) return screen;
    const dated = { ...screen, subheading: dateLine(t, date, status?.isPractice) };
    return status ? withDaily(dated, t, status, restart) : dated;
  }

  hostUpdated() {
    this.daily.watchClock();
  }

  hostDisconnected() {
    this.saved.saveClock();
    this.daily.watchClock();
  }
}
