// Reads the rows of format 2 that format 3 keeps in other keys. All else is read as it stands.
import { dayOf } from '../core/days.js';
import type { GameDefinition } from '../core/definition.js';
import type { Category, Setup } from '../core/game.js';
import type { RecentPuzzle } from '../features/daily/results.js';
import { variantKey, type VariantBest } from './bests.js';
import { outline } from '../run/packed-run.js';
import { SHARED_KEYS } from './key-names.js';
import { keyedRows, type KeyedRow } from './keyed-rows.js';
import { keyOnPage } from './place.js';
import { isFields, type Fields } from './stored-key.js';

interface ListPlace extends KeyedRow {
  carried?: Fields;
}

export const FORMAT_2_PLACES = keyedRows<ListPlace>(SHARED_KEYS.places, {});

/** A place was named by its page, deck and seed. In a course package any page will do. */
export function findListPlace(
  rows: ListPlace[],
  element: Element,
  setup: Setup,
  isOnePlace?: boolean,
) {
  if (!rows.length) return undefined;
  const decks = Object.values(outline(setup)).filter(isFields);
  const key = keyOnPage(element, [decks, setup.seed]);
  const isOfDeck = ({ carried }: ListPlace) => decks.some(({ id }) => id === carried?.deck);
  return rows.find((row) => row.key === key || (isOnePlace && isOfDeck(row)));
}

/** Its rows are format 3's, with fewer fields. */
export const FORMAT_2_RESULTS = keyedRows<RecentPuzzle>(SHARED_KEYS.dailyResults, {
  isSound: ({ tries }) => Array.isArray(tries),
});

/** By day. A daily's only lasting scores were the records of each date's seed. */
export function bestsByDate(rows: VariantBest[], game: GameDefinition, category: Category) {
  const start = `${variantKey(game, { ...category, seed: null })}/seed=`;
  return rows.flatMap(({ key, best }) => {
    const day = key.startsWith(start) ? dayOf(key.slice(start.length)) : undefined;
    return day === undefined ? [] : { day, best };
  });
}
