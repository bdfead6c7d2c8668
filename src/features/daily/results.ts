// Each day's one result: docs/daily.md has its rules, and docs/storage.md its format.
import { DAY_MS } from '../../core/days.js';
import type { GameDefinition } from '../../core/definition.js';
import type { Category } from '../../core/game.js';
import { SHARED_KEYS } from '../../storage/key-names.js';
import { keyedRows, type KeyedRow } from '../../storage/keyed-rows.js';
import type { PackedRun } from '../../run/packed-run.js';
import { variantKey } from '../../storage/bests.js';
import type { Fields } from '../../storage/stored-key.js';

const MOST_RESULTS = 40;
/** Long enough for a journey west, and for a run that went past midnight. */
const KEPT_MS = 3 * DAY_MS;

export interface DailyResult extends KeyedRow {
  /** A short hash for each run that was started, up to the first that finished. */
  tries: string[];
  /** The first finished run, once there is one, and the outline of its set-up. */
  run?: PackedRun;
  setup?: Fields;
}

export const streakKey = (game: GameDefinition, { variant }: Category) =>
  variantKey(game, { variant });

export const resultKey = (game: GameDefinition, { variant, conditions, seed }: Category) =>
  variantKey(game, { variant, conditions: { deck: conditions?.deck }, seed });

/** The result that was there first stands. */
export const DAILY_RESULTS = keyedRows<DailyResult>(SHARED_KEYS.dailyResults, {
  isSound: ({ tries }) => Array.isArray(tries),
  join: (incoming, current) =>
    current.run
      ? current
      : { ...incoming, tries: [...new Set([...current.tries, ...incoming.tries])] },
  trim: (rows, now) => rows.filter(({ at }) => now - at <= KEPT_MS).slice(0, MOST_RESULTS),
});
