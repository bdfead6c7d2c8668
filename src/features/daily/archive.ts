import { dayOf } from '../../core/days.js';
import { isPlaying, type Run } from '../../core/game.js';
import type { KeptRun } from '../../run/dealer.js';
import { today } from '../../run/seed.js';
import type { GameContext } from '../game-context.js';
import type { Daily, Sitting } from './daily.js';

/** With `archive`: the puzzles' numbers, and the way from one day to another. */
export class Archive<State extends Run, Action> {
  /** While the calendar is open, the day that holds its one Tab stop. */
  cursor: number | undefined;

  #game: GameContext<State, Action>;
  #daily: Daily<State, Action>;
  /** Tries that the player left for another day, and that a new deal would spend. */
  #putAside = new Map<
    string,
    KeptRun<State['setup'], Action> & { isStartHeld: boolean; sitting: Sitting }
  >();

  constructor(game: GameContext<State, Action>, daily: Daily<State, Action>) {
    this.#game = game;
    this.#daily = daily;
  }

  /** Undefined where the run on the board has no archive, or that has not begun. */
  get firstDay() {
    const { archive } = this.#game.element;
    const first = archive && this.#daily.records ? dayOf(archive)! : Infinity;
    return first <= today() ? first : undefined;
  }

  /** Goes back to today where the page no longer has the chosen day. */
  follow() {
    const { element, dealer } = this.#game;
    const first = element.archive ? dayOf(element.archive)! : Infinity;
    const { chosen } = dealer.day;
    if (chosen !== undefined && (chosen < first || chosen >= today()))
      dealer.day.chosen = undefined;
    if (this.cursor !== undefined && this.firstDay === undefined) this.show(undefined);
  }

  /** Opens the calendar at a day, or closes it. Play stands still behind it. */
  show(cursor: number | undefined) {
    this.cursor = cursor;
    this.#game.session.refresh();
  }

  /** `leave` is called where a run in progress is put aside. */
  goTo(day: number, leave: () => void) {
    const { session, dealer, choices } = this.#game;
    const { reducer } = session;
    const { funnel } = session.reporter;
    this.show(undefined);
    if (day === this.#daily.day && !this.#daily.status!.isPractice) return;
    if (isPlaying(reducer.state) && this.#daily.isCommitted) {
      this.#putAside.set(this.#daily.records!.key, {
        log: reducer.log,
        choices: choices.all,
        isStartHeld: funnel.isStartHeld,
        sitting: this.#daily.sitting,
      });
      reducer.disown();
      leave();
    }
    dealer.day.chosen = day === today() ? undefined : day;
    this.#daily.dealAfresh();
    const { key } = this.#daily.records!;
    const kept = this.#putAside.get(key);
    this.#putAside.delete(key);
    if (!kept || this.#daily.hasResult) return;
    funnel.isStartHeld = kept.isStartHeld;
    // A run that was begun on its own day is no archive's, though midnight has passed since.
    if (!kept.sitting.isFromArchive) dealer.day.chosen = undefined;
    dealer.reopen(kept);
    this.#daily.sitting = kept.sitting;
  }
}
