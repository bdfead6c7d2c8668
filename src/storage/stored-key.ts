/** One storage key, and how to make sense of its value. */
export interface StoredKey<Value = object> {
  name: string;
  /** Drops malformed entries one by one, and keeps those that it does not know. */
  clean(parsed: unknown): Value;
  /** All that either holds, within the key's limit. `now` is in milliseconds since 1970. */
  merge(current: Value, incoming: Value, now: number): Value;
}

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isAmount = (value: unknown): value is number =>
  Number.isFinite(value) && (value as number) >= 0;

const LATEST_DATE = 8.64e15;

/** The rows of a stored list that have a date in `at`, and pass the check. */
export const datedRows = <Row>(parsed: unknown, isSound: (row: Fields) => boolean): Row[] =>
  (Array.isArray(parsed) ? parsed : []).filter(
    (row: unknown) => isFields(row) && isAmount(row.at) && row.at <= LATEST_DATE && isSound(row),
  );
