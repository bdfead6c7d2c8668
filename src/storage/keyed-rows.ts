import { datedRows, type Fields, type StoredKey } from './stored-key.js';

/** A row of a key that all games share. Its `key` begins with its game's tag and a slash. */
export interface KeyedRow {
  key: string;
  /** When it was last written, in milliseconds since 1970. */
  at: number;
}

/** The rows with `row` first, in place of any with its key. */
export const withRow = <Row extends KeyedRow>(rows: Row[], row: Row) => [
  row,
  ...rows.filter(({ key }) => key !== row.key),
];

interface RowRules<Row> {
  isSound?(row: Fields): boolean;
  /** What two rows with the same key make. By default the later one. */
  join?(a: Row, b: Row): Row;
  trim?(rows: Row[], now: number): Row[];
}

/** A list of keyed rows, the latest written first. */
export const keyedRows = <Row extends KeyedRow>(
  name: string,
  { isSound = () => true, join = (a, b) => (b.at > a.at ? b : a), trim }: RowRules<Row>,
): StoredKey<Row[]> => ({
  name,
  clean: (parsed) => datedRows(parsed, (row) => typeof row.key === 'string' && isSound(row)),
  merge(current, incoming, now) {
    const rows = new Map<string, Row>();
    for (const row of [...incoming, ...current]) {
      const other = rows.get(row.key);
      rows.set(row.key, other ? join(other, row) : row);
    }
    return trim?.([...rows.values()], now) ?? [...rows.values()];
  },
});
