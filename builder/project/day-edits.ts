// What the user can do to a schedule's days.
import { today } from '../../src/run/seed.ts';
import { readDates, type DateOrder } from '../import/dates.ts';
import { withDateOrder, withDay } from './dated-rows.ts';
import { emptyRow, setRows } from './edits.ts';
import { checkRowCount } from './limits.ts';
import type { Store } from './store.ts';
import type { Row } from './types.ts';

function editDay(store: Store, label: string, date: string | undefined, changes: Partial<Row>) {
  const rows = store.project.rows.map((row) => (row.date === date ? withDay(row, changes) : row));
  setRows(store, label, rows);
}

export function moveDay(store: Store, date: string | undefined, typed: string) {
  const { dateOf } = readDates([typed.trim()], today());
  editDay(store, 'Date changed', date, { date: dateOf.get(typed.trim()) });
}

export const nameDay = (store: Store, date: string | undefined, heading: string) =>
  editDay(store, 'Title changed', date, { heading: heading.trim() });

/** Adds a row below the others of its day, and gives its index. */
export function addToDay(store: Store, date?: string): number {
  const { rows } = store.project;
  const last = rows.findLastIndex((row) => row.date === date);
  store.attempt(() => {
    checkRowCount(rows.length + 1);
    setRows(store, 'Row added', rows.toSpliced(last + 1, 0, emptyRow(rows[last])));
  });
  return last + 1;
}

export const chooseDateOrder = (store: Store, order: DateOrder) =>
  setRows(store, 'Dates read', withDateOrder(store.project.rows, order));

export const removeDates = (store: Store) =>
  setRows(
    store,
    'Dates removed',
    store.project.rows.map((row) => withDay(row, { date: '', heading: '' })),
  );
