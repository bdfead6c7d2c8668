// A list with a column of dates is a daily puzzle's schedule.
import { today } from '../../../src/run/seed.ts';
import type { Row } from '../../project/types.ts';
import { isDate, readDates, type DateOrder } from '../dates.ts';
import { fold } from './headings.ts';
import type { Steps } from './steps.ts';
import type { Line } from './types.ts';

const DATE_HEADING = /^((start|publish|puzzle) )?(date|day|datum|tag|fecha|dia|data|jour)\b/;
const TITLE_HEADING = /^(title|theme|topic|heading|titel|thema|titre|titulo|tema|titolo)\b/;
/** Enough to tell dates from words. */
const SAMPLE = 30;

/** -1 where there is none. */
export interface DayColumns {
  date: number;
  title: number;
}

const cellsOf = (lines: Line[], column: number) =>
  lines.flatMap(({ cells }) => cells[column] || []);

export function findDayColumns(
  filled: number[],
  body: Line[],
  heading: Line | undefined,
  steps: Steps,
): DayColumns {
  const nameOf = (column: number) => fold(heading?.cells[column] ?? '');
  const isHeaded = (column: number) => DATE_HEADING.test(nameOf(column));
  // With no heading, "1/2" is a fraction and "45000" a number.
  const holdsDates = (column: number) => {
    const cells = [...new Set(cellsOf(body, column))].slice(0, SAMPLE);
    const isWritten = (cell: string) =>
      isHeaded(column) || /\d.*\p{L}|\p{L}.*\d|\d\D+\d+\D+\d/u.test(cell.slice(0, 60));
    return (
      cells.filter((cell) => isWritten(cell) && isDate(cell, today())).length > cells.length / 2
    );
  };
  const date = filled.find(
    (column) => filled.length > (isHeaded(column) ? 1 : 2) && holdsDates(column),
  );
  if (date === undefined) return { date: -1, title: -1 };

  // A day has several pairs. With a date to each row, the dates are cards.
  const dayCount = new Set(cellsOf(body, date)).size;
  const isSchedule =
    2 * dayCount <= body.length || !!heading?.cells.some((cell) => /^card$/i.test(cell));
  if (!steps.offer('dates', `Make a schedule of the dates in column ${date + 1}`, isSchedule)) {
    return { date: -1, title: -1 };
  }
  const others = filled.filter((column) => column !== date);
  const hasOneADay = (column: number) => new Set(cellsOf(body, column)).size <= dayCount;
  const title = heading
    ? others.find((column) => TITLE_HEADING.test(nameOf(column)))
    : others.findLast((column) => others.length > 2 && hasOneADay(column));
  return { date, title: title ?? -1 };
}

/** `rows` are those of `lines`. An empty date is the one above it, as in merged cells. */
export function withDays(rows: Row[], lines: Line[], columns: DayColumns, order?: DateOrder) {
  if (columns.date < 0) return { rows };
  const { dateOf, doubt } = readDates(cellsOf(lines, columns.date), today(), order);
  const headings = new Map<string, string>();
  let date = '';
  const dated = rows.map((row, at): Row => {
    const { cells } = lines[at]!;
    date = dateOf.get(cells[columns.date] ?? '') ?? date;
    const title = cells[columns.title] ?? '';
    const heading = headings.get(date) || title;
    headings.set(date, heading);
    const clash =
      title && title !== heading && 'has another title than its day, which keeps the first';
    return { ...row, ...(date && { date }), ...(clash && { doubt: clash }) };
  });
  // A row may only name the day of those below it.
  const namesDay = ({ faces, note, date }: Row, at: number) =>
    !note &&
    faces.every((face) => !Object.values(face).some(Boolean)) &&
    dated[at + 1]?.date === date;
  const headed = dated
    .filter((row, at) => !namesDay(row, at))
    .map((row) => {
      const heading = headings.get(row.date ?? '');
      return heading ? { ...row, heading } : row;
    });
  return { rows: headed, doubt };
}
