import { SHARED_KEYS } from '../../storage/key-names.js';
import { keyedRows, type KeyedRow } from '../../storage/keyed-rows.js';

const MOST_PLACES = 100;

/** What a game keeps at one place, in a form of its own. */
export interface Progress extends KeyedRow {
  kept: unknown;
}

export const trimProgress = (rows: Progress[]) => rows.slice(0, MOST_PLACES);

export const PROGRESS = keyedRows<Progress>(SHARED_KEYS.progress, { trim: trimProgress });
