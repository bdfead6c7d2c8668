import type { GameDefinition } from '../core/definition.js';

/** The storage keys in which all games keep rows. */
export const SHARED_KEYS = {
  variantBests: 'memory_variant_best',
  saves: 'memory_saved_runs',
  places: 'memory_list_places',
  dailyResults: 'memory_daily_results',
  streaks: 'memory_daily_streaks',
};

/** Format 1's other keys. They are cleared whichever games the page has loaded. */
const FORMAT_1_KEYS = [
  'memory_best',
  'position_memory_best',
  'memory_test_best',
  'memory_test_history',
];

/** Every storage key that there is where these games are known, without a namespace. */
export function keyNamesOf(games: Iterable<GameDefinition>) {
  const own = [...games].flatMap(({ records }) =>
    [records.key ?? [], records.historyKey ?? []].flat(),
  );
  return [...new Set([...FORMAT_1_KEYS, ...own, ...Object.values(SHARED_KEYS)])];
}
