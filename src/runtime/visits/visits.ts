import type { ReactiveController } from 'lit';
import type { Run } from '../../core/game.js';
import type { Move } from '../run/reducer-controller.js';
import type { GameContext } from './context.js';
import { Daily } from './daily.js';
import { ListPlace } from './list-place.js';
import { SavedRun } from './saved-run.js';

/** What a game carries from one visit to the next: its run, its place in a list, and the daily. */
export class Visits<State extends Run, Action> implements ReactiveController {
  readonly saved: SavedRun<State, Action>;
  readonly daily: Daily<State, Action>;

  #game: GameContext<State, Action>;
  #place: ListPlace<State, Action>;

  constructor(game: GameContext<State, Action>) {
    this.#game = game;
    this.saved = new SavedRun(game);
    this.daily = game.session.reporter.daily = new Daily(game);
    this.#place = new ListPlace(game);
    game.element.addController(this);
    // With the loader, this code may arrive after the first deal.
    if (game.session.reducer.state) this.daily.opened();
  }

  /** Puts on the board what the page's options, storage and the date now ask for. */
  follow(endedElsewhere: () => void) {
    const wasInPlay = !this.saved.isWaiting;
    const isDropped = this.saved.dropStale();
    this.#game.dealer.followPage();
    this.saved.follow();
    this.#place.follow();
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

  moved({ events }: Move<State, Action>) {
    if (events.includes('game-start')) this.daily.started();
    if (events.includes('game-progress')) this.#place.save();
    this.saved.save();
  }

  hostUpdated() {
    this.daily.watchClock();
  }

  hostDisconnected() {
    this.saved.saveClock();
    this.daily.watchClock();
  }
}
