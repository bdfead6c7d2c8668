// Runs in progress, as docs/storage.md describes them.
import { SHARED_KEYS } from '../../storage/key-names.js';
import type { PackedRun } from '../../run/packed-run.js';
import { keyedRows, type KeyedRow } from '../../storage/keyed-rows.js';

const WEEK_MS = 7 * 86_400_000;
const MOST_SAVES = 20;

/** With no `run` it only tells other tabs that the run which its key names has ended. */
export interface Save extends KeyedRow {
  /** For a daily, the date that it was dealt. */
  day?: string;
  /** Whether a second page has taken it up, which may still be open. */
  continued?: boolean;
  /** Whether consent kept the run's start from the trackers, which then get no end. */
  untracked?: boolean;
  run?: PackedRun;
}

export const isFresh = ({ at }: Save, now: number) => now - at <= WEEK_MS;

export function trimSaves(rows: Save[], now: number) {
  const fresh = rows.filter((row) => isFresh(row, now));
  // The marks of ended runs get only the room that is left.
  return [...fresh.filter(({ run }) => run), ...fresh.filter(({ run }) => !run)].slice(
    0,
    MOST_SAVES,
  );
}

export const SAVES = keyedRows<Save>(SHARED_KEYS.saves, { trim: trimSaves });
