import type { Run } from '../../core/game.js';
import type { GameContext } from '../game-context.js';
import type { Move } from '../../run/reducer-controller.js';
import type { KeyedRow } from '../../storage/keyed-rows.js';
import { findListPlace, FORMAT_2_PLACES } from '../../storage/migrations.js';

/** Stores what a game's rules `keep`, and deals from it. */
export class KeptProgress<State extends Run, Action> {
  #game: GameContext<State, Action>;
  /** What the run on the board knows of the stored progress, as text. */
  #known: string | undefined;

  constructor(game: GameContext<State, Action>) {
    this.#game = game;
    game.dealer.storedFor = (setup) => this.#carriedFor(setup);
  }

  /** Deals an untouched board again where another tab, or consent, has brought news. */
  follow() {
    const { session, dealer } = this.#game;
    const { state } = session.reducer;
    if (!this.#applies || state.startedAt !== null || dealer.canUndo) return;
    const stored = this.#stored(state.setup);
    // A game that carries nothing itself also follows a clearing.
    const isFollowed = stored !== undefined || !this.#game.rules.carry;
    if (isFollowed && JSON.stringify(stored) !== this.#known) dealer.restartForPage();
  }

  /** For each step that the page hears of, since progress outlasts the run's own save. */
  moved({ before, after, events }: Move<State, Action>) {
    const { rules, records, session } = this.#game;
    if (!this.#applies || !(events.length || rules.events?.(before, after).length)) return;
    const own = rules.keep!(after, undefined);
    if (own === undefined) return;
    this.#known = JSON.stringify(this.#takeUp(own, after.setup));
    const isSaved = records.keep((stored) => rules.keep!(after, stored));
    // After the move's own events.
    if (!isSaved) queueMicrotask(() => session.reporter.storageFailed());
    else this.#dropMigrated(after.setup);
  }

  /** Undefined where the run before knows as much, and hands it on itself. */
  #carriedFor(setup: State['setup']) {
    if (!this.#applies) return undefined;
    const [stored, known] = [this.#stored(setup), this.#known];
    this.#known = JSON.stringify(stored);
    return this.#game.rules.carry && this.#known === known ? undefined : stored;
  }

  #stored(setup: State['setup']) {
    const kept = this.#takeUp(this.#game.records.kept, setup);
    return kept ?? this.#takeUp(this.#inFormat2(setup)?.carried, setup);
  }

  #takeUp(stored: unknown, setup: State['setup']) {
    const { rules } = this.#game;
    return stored !== undefined && rules.takeUp ? rules.takeUp(stored, setup) : stored;
  }

  #inFormat2(setup: State['setup']) {
    const { records, store } = this.#game.session.settings;
    return findListPlace(
      records.read(FORMAT_2_PLACES),
      this.#game.element,
      setup,
      store?.isOnePlace,
    );
  }

  #dropMigrated(setup: State['setup']) {
    const { rules, session } = this.#game;
    const old = this.#inFormat2(setup);
    const apply = (rows: KeyedRow[]) => rows.filter(({ key }) => key !== old!.key);
    if (old) session.settings.records.write(rules.game, { key: FORMAT_2_PLACES, apply });
  }

  get #applies() {
    const { element, rules } = this.#game;
    return !!rules.keep && (element.resume || !!rules.game.records.keepsProgress);
  }
}
