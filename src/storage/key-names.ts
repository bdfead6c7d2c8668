import type { GameDefinition } from '../core/definition.js';

/** The storage keys in which all games keep rows. */
export const SHARED_KEYS = {
  variantBests: 'memory_variant_best',
  saves: 'memory_saved_runs',
  progress: 'memory_progress',
  recentPuzzles: 'memory_daily_recent',
  puzzleDays: 'memory_daily_days',
  streaks: 'memory_daily_streaks',
  // Format 2's, which are read and cleared, and not added to.
  places: 'memory_list_places',
  dailyResults: 'memory_daily_results',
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
