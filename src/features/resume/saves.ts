// Runs in progress and places in long lists, as docs/storage.md describes them.
import { SHARED_KEYS } from '../../storage/key-names.js';
import type { PackedRun } from '../../run/packed-run.js';
import { keyedRows, type KeyedRow } from '../../storage/keyed-rows.js';

const WEEK_MS = 7 * 86_400_000;
const MOST_SAVES = 20;
const MOST_PLACES = 100;

/** With no `run` it only tells other tabs that the run which its key names has ended. */
export interface Save extends KeyedRow {
  /** For a daily, the date that it was dealt. */
  day?: string;
  /** Whether a second page has taken it up, which may still be open. */
  continued?: boolean;
  run?: PackedRun;
}

/** What the next deal of a long list is made from. */
export interface Place extends KeyedRow {
  carried: unknown;
  /** The share of the list that is done. */
  done: number;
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

/** A tab that is behind, or play from before consent, never sets a place back. */
export const PLACES = keyedRows<Place>(SHARED_KEYS.places, {
  join: (incoming, current) => (current.done > incoming.done ? current : incoming),
  trim: (rows) => rows.slice(0, MOST_PLACES),
});
