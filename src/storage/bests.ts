// Best scores and history, as docs/storage.md describes them.
import type { GameDefinition } from '../core/definition.js';
import type { Category } from '../core/game.js';
import { SHARED_KEYS } from './key-names.js';
import { datedRows, isAmount, isFields, type Fields, type StoredKey } from './stored-key.js';

export interface HistoryRow {
  at: number;
  challenge: string;
  score: number;
  /** The run's conditions and seed, where it has any. */
  options?: Fields;
}

export interface VariantBest {
  key: string;
  best: number;
  at: number;
}

export const HISTORY_LIMIT = 30;
const SEEDED_AND_DECK_LIMIT = 100;

/** Whether an entry of a key that all games share is this game's. */
export const belongsTo = ({ tag }: GameDefinition, { key }: { key: string }) =>
  key.startsWith(`${tag}/`);

export const standardBests = ({ records }: GameDefinition): StoredKey<Fields> => ({
  name: records.key!,
  clean(parsed) {
    const fields = isFields(parsed) ? { ...parsed } : {};
    for (const variant of records.standardVariants ?? Object.keys(fields)) {
      if (!isAmount(fields[variant])) delete fields[variant];
    }
    return fields;
  },
  merge(current, incoming) {
    const merged = { ...current, ...incoming, ...current };
    for (const variant of records.standardVariants ?? Object.keys(merged)) {
      const [a, b] = [current[variant], incoming[variant]];
      if (isAmount(a) && isAmount(b)) merged[variant] = records.better(a, b);
    }
    return merged;
  },
});

export const isSameRow = (a: HistoryRow, b: HistoryRow) =>
  a.at === b.at && a.challenge === b.challenge && a.score === b.score;

export const latestRuns = (name: string): StoredKey<HistoryRow[]> => ({
  name,
  clean: (parsed) =>
    datedRows<HistoryRow>(
      parsed,
      (row) => typeof row.challenge === 'string' && isAmount(row.score),
    ).slice(0, HISTORY_LIMIT),
  merge(current, incoming, now) {
    const added = incoming.filter((row) => !current.some((known) => isSameRow(row, known)));
    // A row that a wrong clock dated in the future must not push out what was played since.
    const isFuture = (row: HistoryRow) => +(row.at > now + HISTORY_LIMIT);
    return [...added, ...current]
      .sort((a, b) => isFuture(a) - isFuture(b) || b.at - a.at)
      .slice(0, HISTORY_LIMIT);
  },
});

/** All games share this key. Its order says which were played latest, whatever the clock said. */
export const variantBests = (game: GameDefinition): StoredKey<VariantBest[]> => ({
  name: SHARED_KEYS.variantBests,
  clean: (parsed) => datedRows(parsed, (row) => typeof row.key === 'string' && isAmount(row.best)),
  merge(current, incoming) {
    const entries = new Map<string, VariantBest>();
    for (const entry of [...incoming, ...current]) {
      const other = entries.get(entry.key) ?? entry;
      const later = other.at > entry.at ? other : entry;
      const best = belongsTo(game, entry)
        ? game.records.better(entry.best, other.best)
        : later.best;
      entries.set(entry.key, { ...other, ...entry, best, at: later.at });
    }
    let limited = 0;
    return [...entries.values()].filter(
      ({ key }) => !/\/(seed|deck)=/.test(key) || ++limited <= SEEDED_AND_DECK_LIMIT,
    );
  },
});

/** How a run differs from the standard one, or undefined for not at all. The seed comes last. */
export function differencesOf({ conditions, seed }: Omit<Category, 'variant'>) {
  const held = Object.entries<unknown>({ ...conditions, seed }).filter(([, value]) => value);
  return held.length ? Object.fromEntries(held) : undefined;
}

/** Such as `memory-match/easy/pace=self/seed=week 1`. */
export function variantKey({ tag }: GameDefinition, category: Category): string {
  const pieces = Object.entries(differencesOf(category) ?? {}).map(([name, value]) =>
    value === true ? name : `${name}=${value}`,
  );
  return [tag, category.variant, ...pieces].join('/');
}

export const isStandard = ({ records }: GameDefinition, category: Category) =>
  !differencesOf(category) &&
  (category.variant === null || (records.standardVariants?.includes(category.variant) ?? true));
