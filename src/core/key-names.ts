import type { GameDefinition } from './definition.js';

/** The storage keys in which all games keep rows. */
export const SHARED_KEYS = {
  variantBests: 'memory_variant_best',
  saves: 'memory_saved_runs',
  places: 'memory_list_places',
  dailyResults: 'memory_daily_results',
  streaks: 'memory_daily_streaks',
};

/** Every storage key that these games use, without a namespace. */
export const keyNamesOf = (games: readonly GameDefinition[]) => [
  ...games.flatMap(({ records: { key, historyKey } }) => (historyKey ? [key, historyKey] : key)),
  ...Object.values(SHARED_KEYS),
];
