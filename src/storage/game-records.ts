import type { Category } from '../core/game.js';
import { PUZZLE_DAYS, RECENT_PUZZLES } from '../features/daily/results.js';
import type { GameDefinition } from '../core/definition.js';
import type { KeyedRow } from './keyed-rows.js';
import { belongsTo, latestRuns, standardBests, variantBests } from './bests.js';
import { PROGRESS, trimProgress, type Progress } from '../features/progress/rows.js';
import { SAVES } from '../features/resume/saves.js';
import type { Settings } from '../page/settings.js';
import { FORMAT_2_PLACES, FORMAT_2_RESULTS } from './migrations.js';
import { keyAtPlace } from './place.js';
import type { StoredKey } from './stored-key.js';
import { STREAKS } from '../features/daily/streak.js';
import { merging, now } from './edit.js';
import type { Records } from './records.js';

const ownKeys = (game: GameDefinition): StoredKey[] => [
  ...(game.records.key ? [standardBests(game)] : []),
  ...(game.records.historyKey ? [latestRuns(game.records.historyKey)] : []),
];

const sharedKeys = (game: GameDefinition): StoredKey<KeyedRow[]>[] => [
  variantBests(game),
  SAVES,
  PROGRESS,
  FORMAT_2_PLACES,
  RECENT_PUZZLES,
  PUZZLE_DAYS,
  FORMAT_2_RESULTS,
  STREAKS,
];

/** Edits that would write one game's records again. Empty where it has none. */
function copiesOf(records: Records, game: GameDefinition) {
  const copy = (key: StoredKey, value: object) =>
    Object.keys(value).length ? [merging(key, value)] : [];
  const rowsOf = (key: StoredKey<KeyedRow[]>) =>
    records.read(key).filter((row) => belongsTo(game, row));
  return [
    ...ownKeys(game).flatMap((key) => copy(key, records.read(key))),
    ...sharedKeys(game).flatMap((key) => copy(key, rowsOf(key))),
  ];
}

/** One game's share of the records, as the game itself may use it. */
export class GameRecords {
  #game: GameDefinition;
  #element: Element & { series: string | null };
  #settings: () => Settings;
  #cleared: { records: Records; restore(): void } | undefined;

  constructor(
    game: GameDefinition,
    element: Element & { series: string | null },
    settings: () => Settings,
  ) {
    this.#game = game;
    this.#element = element;
    this.#settings = settings;
  }

  /** What the game keeps at its place. It was stored, so the game checks it. */
  get kept() {
    return this.keptAs();
  }

  /** @internal Another row at the same place. */
  keptAs(name?: string): unknown {
    const key = this.#keyAs(name);
    return this.#records.read(PROGRESS).find((row) => row.key === key)?.kept;
  }

  /**
   * Changes that to other plain JSON. `change` must be pure: it gets what is stored at the time of
   * writing, which may follow another tab's, or consent. False where the store failed.
   */
  keep(change: (kept: unknown) => unknown) {
    return this.keepAs(undefined, change);
  }

  /** @internal */
  keepAs(name: string | undefined, change: (kept: unknown) => unknown) {
    const [key, at] = [this.#keyAs(name), now()];
    const apply = (rows: Progress[]) => {
      const kept = change(rows.find((row) => row.key === key)?.kept);
      const others = rows.filter((row) => row.key !== key);
      return kept === undefined ? others : trimProgress([{ key, at, kept }, ...others]);
    };
    return this.#records.write(this.#game, { key: PROGRESS, apply });
  }

  /** False while storage is off, or waits for consent. */
  get outlastsPage() {
    return this.#records.outlastsPage;
  }

  best(category: Category) {
    return this.#records.best(this.#game, category);
  }

  /** The latest runs, newest first, where the definition has a `historyKey`. */
  get history() {
    return this.#records.history(this.#game);
  }

  get isEmpty() {
    return !copiesOf(this.#records, this.#game).length;
  }

  /** Until the next move, and only where they were cleared from. */
  get canRestore() {
    return this.#cleared?.records === this.#records;
  }

  clear() {
    const [game, records] = [this.#game, this.#records];
    const [copies, held] = [copiesOf(records, game), records.held([game])];
    const withoutGame = (rows: KeyedRow[]) => rows.filter((row) => !belongsTo(game, row));
    records.erase(
      [game],
      [
        ...ownKeys(game).map((key) => ({ key, apply: () => key.clean(null) })),
        ...sharedKeys(game).map((key) => ({ key, apply: withoutGame })),
      ],
    );
    this.#cleared = { records, restore: () => records.restore(copies, held) };
  }

  /** Adds what was cleared back to whatever is there by now. */
  restore() {
    this.#cleared?.restore();
    this.forgetCleared();
  }

  forgetCleared() {
    this.#cleared = undefined;
  }

  get #records() {
    return this.#settings().records;
  }

  #keyAs(name: string | undefined) {
    return keyAtPlace(this.#element, this.#settings().store, name);
  }
}
