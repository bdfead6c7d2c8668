// The days on which a daily puzzle was finished. A day is counted from 1 January 1970.
import { SHARED_KEYS } from '../../storage/key-names.js';
import { keyedRows, type KeyedRow } from '../../storage/keyed-rows.js';

const LAST_DAY = 100_000;

/** An instant, and how many minutes the visitor's clock was ahead of UTC. */
export interface Moment {
  at: number;
  zone: number;
}

export type Span = [first: number, count: number];

/** Its moment is that of the latest result. No day is ever removed, whatever the clock does. */
export interface Streak extends KeyedRow, Moment {
  days: Span[];
  /** Days that a journey east took away. They neither count nor break a streak. */
  skipped: Span[];
}

export const lastOf = ([first, count]: Span) => first + count - 1;

export function union(spans: Span[]) {
  const joined: Span[] = [];
  for (const span of [...spans].sort((a, b) => a[0] - b[0])) {
    const open = joined.at(-1);
    if (open && span[0] <= lastOf(open) + 1)
      open[1] = Math.max(open[1], lastOf(span) - open[0] + 1);
    else joined.push([...span]);
  }
  return joined;
}

const isDay = (value: number) => Number.isInteger(value) && value >= 0 && value < LAST_DAY;
const isSpan = (span: unknown) => Array.isArray(span) && span.length === 2 && span.every(isDay);
const soundSpans = (spans: unknown): Span[] => (Array.isArray(spans) ? spans.filter(isSpan) : []);

const rows = keyedRows<Streak>(SHARED_KEYS.streaks, {
  join: (a, b) => ({
    ...(b.at > a.at ? b : a),
    days: union([...a.days, ...b.days]),
    skipped: union([...a.skipped, ...b.skipped]),
  }),
});

/** A damaged span costs only its own days. */
export const STREAKS: typeof rows = {
  ...rows,
  clean: (parsed) =>
    rows.clean(parsed).map((row) => ({
      ...row,
      zone: Number.isFinite(row.zone) ? row.zone : 0,
      days: soundSpans(row.days),
      skipped: soundSpans(row.skipped),
    })),
};
