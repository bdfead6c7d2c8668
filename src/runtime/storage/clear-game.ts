import { DAILY_RESULTS } from '../../core/daily.js';
import type { GameDefinition } from '../../core/definition.js';
import type { KeyedRow } from '../../core/keyed-rows.js';
import { belongsTo, latestRuns, standardBests, variantBests } from '../../core/records.js';
import { PLACES, SAVES } from '../../core/saves.js';
import type { StoredKey } from '../../core/stored-key.js';
import { STREAKS } from '../../core/streak.js';
import { merging } from './edit.js';
import type { Records } from './records.js';

const ownKeys = (game: GameDefinition): StoredKey[] => [
  standardBests(game),
  ...(game.records.historyKey ? [latestRuns(game.records.historyKey)] : []),
];

const sharedKeys = (game: GameDefinition): StoredKey<KeyedRow[]>[] => [
  variantBests(game),
  SAVES,
  PLACES,
  DAILY_RESULTS,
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

export const hasRecords = (records: Records, game: GameDefinition) =>
  copiesOf(records, game).length > 0;

/** Removes one game's records, and returns what adds them back to whatever is there by then. */
export function clearGame(records: Records, game: GameDefinition) {
  const [copies, held] = [copiesOf(records, game), records.held([game])];
  const withoutGame = (rows: KeyedRow[]) => rows.filter((row) => !belongsTo(game, row));
  records.erase(
    [game],
    [
      ...ownKeys(game).map((key) => ({ key, apply: () => key.clean(null) })),
      ...sharedKeys(game).map((key) => ({ key, apply: withoutGame })),
    ],
  );
  return () => records.restore(copies, held);
}
