// Each day's one result, as docs/storage.md describes it.
import { DAY_MS } from '../../core/days.js';
import type { Stars } from '../../core/game.js';
import type { PackedRun } from '../../run/packed-run.js';
import { SHARED_KEYS } from '../../storage/key-names.js';
import { keyedRows, type KeyedRow } from '../../storage/keyed-rows.js';
import { isAmount, isFields, type Fields } from '../../storage/stored-key.js';

const MOST_RECENT = 40;
/** Long enough for a journey west, and for a run that went past midnight. */
const KEPT_MS = 3 * DAY_MS;

/** `way` is a short hash of how it was played, so that a record compares like with like. */
export type DayScore = [stars: Stars | 0, score: number | null, tries: number, way: string];

/** One day of one puzzle, in full. */
export interface RecentPuzzle extends KeyedRow {
  day?: number;
  /** The key of the puzzle's days. */
  puzzle?: string;
  /** The ids of a few of its pairs, by which it is known after an edit. */
  sample?: string[];
  /** The deck of the latest try. */
  deck?: unknown;
  /** A short hash for each run that was started, up to the first that finished. */
  tries: string[];
  /** The first finished run, once there is one, and the outline of its set-up. */
  run?: PackedRun;
  setup?: Fields;
  /** What is shown and shared of it, where an edit keeps the run from being played again. */
  score?: DayScore;
  trail?: string[];
}

/** The tries that count. An edit to the deck ends the latest, which is not the player's doing. */
export const triesFor = (deck: unknown, row: RecentPuzzle) =>
  row.deck && row.deck !== deck ? row.tries.slice(0, -1) : row.tries;

export const RECENT_PUZZLES = keyedRows<RecentPuzzle>(SHARED_KEYS.recentPuzzles, {
  isSound: ({ tries }) => Array.isArray(tries),
  // The result that was there first stands.
  join: (incoming, current) =>
    current.run
      ? current
      : {
          ...incoming,
          tries: [...new Set([...triesFor(incoming.deck, current), ...incoming.tries])],
        },
  // An evening in the archive must not push out today's.
  trim: (rows, now) =>
    rows
      .filter(({ at }) => now - at <= KEPT_MS)
      .sort((a, b) => b.day! - a.day!)
      .slice(0, MOST_RECENT),
});

/** Every day of one puzzle, in brief. */
export interface PuzzleDays extends KeyedRow {
  days: Record<number, DayScore>;
}

export const isDayScore = (value: unknown): value is DayScore =>
  Array.isArray(value) &&
  [0, 1, 2, 3].includes(value[0]) &&
  (value[1] === null || isAmount(value[1])) &&
  isAmount(value[2]);

const days = keyedRows<PuzzleDays>(SHARED_KEYS.puzzleDays, {
  isSound: (row) => isFields(row.days),
  join: (incoming, current) => ({
    ...current,
    ...incoming,
    days: { ...incoming.days, ...current.days },
  }),
});

/** A damaged day costs only itself. */
export const PUZZLE_DAYS: typeof days = {
  ...days,
  clean: (parsed) =>
    days.clean(parsed).map((row) => ({
      ...row,
      days: Object.fromEntries(Object.entries(row.days).filter(([, score]) => isDayScore(score))),
    })),
};
