// The dates and titles of rows, as the builder and the WordPress block change them.
import { today } from '../../src/run/seed.ts';
import { readDates, type DateOrder } from '../import/dates.ts';
import { dayFields, isReadDate, type Dated } from './schedule.ts';

export const withDay = <Row extends Dated>({ date, heading, ...row }: Row, changes: Dated) =>
  ({ ...row, ...dayFields({ date, heading, ...changes }) }) as Row;

/** The dates that still stand as they were written. */
export const unreadDates = (rows: Dated[], order?: DateOrder) =>
  readDates(
    rows.flatMap(({ date }) => (date && !isReadDate(date) ? date : [])),
    today(),
    order,
  );

export function withDateOrder<Row extends Dated>(rows: Row[], order: DateOrder): Row[] {
  const { dateOf } = unreadDates(rows, order);
  return rows.map((row) => (dateOf.has(row.date!) ? { ...row, date: dateOf.get(row.date!) } : row));
}
