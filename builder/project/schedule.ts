// A daily puzzle's pairs, day by day.
import { dateOf, dayOf } from '../../src/core/days.ts';
import { counted, dateInWords, quote } from '../wording.ts';
import type { Pair, Remark } from './types.ts';

export type Dated = Pick<Pair, 'date' | 'heading'>;

export interface Day<Item = Pair> {
  /** Empty for the pairs that serve before the first date. */
  date: string;
  heading: string;
  pairs: Item[];
}

export const isReadDate = (date = '') => dayOf(date) !== undefined;

export const hasDates = (pairs: Dated[]) => pairs.some(({ date }) => date);

/** What a pair needs to be on the same day as another. */
export const dayFields = ({ date, heading }: Dated = {}): Dated => ({
  ...(date && { date }),
  ...(heading && { heading }),
});

/** In order, with the undated first. */
export function daysOf<Item extends Dated>(pairs: Item[]): Day<Item>[] {
  const days = new Map<string, Day<Item>>();
  for (const pair of pairs) {
    const { date = '', heading = '' } = pair;
    if (!days.has(date)) days.set(date, { date, heading, pairs: [] });
    const day = days.get(date)!;
    day.heading ||= heading;
    day.pairs.push(pair);
  }
  return [...days.values()].sort((a, b) => (a.date < b.date ? -1 : 1));
}

/** The day whose pairs are dealt on a date. */
export const dayOn = <Item>(days: Day<Item>[], date: string) =>
  days.findLast((day) => day.date <= date);

/** The most pairs that one deal can choose from. */
export const deckSizeOf = (pairs: Dated[]) =>
  Math.max(0, ...daysOf(pairs).map((day) => day.pairs.length));

export const nameOfDay = (date = '') =>
  !date ? 'Before the first date' : isReadDate(date) ? dateInWords(date) : quote(date);

export interface ScheduledDay<Item = Pair> extends Day<Item> {
  /** The dates after it that have no pairs of their own, in words. */
  gap?: string;
}

/** The days with their gaps, and what an editor should know of the whole. */
export function scheduleOf<Item extends Dated>(pairs: Item[], today: number) {
  const all = daysOf(pairs).filter(({ date }) => !date || isReadDate(date));
  let missing = 0;
  const days = all.map((day, at): ScheduledDay<Item> => {
    const next = day.date && all[at + 1];
    const [from, to] = next ? [dayOf(day.date)! + 1, dayOf(next.date)! - 1] : [1, 0];
    if (from > to) return day;
    missing += to - from + 1;
    const ends = [...new Set([from, to])].map((end) => dateInWords(dateOf(end)));
    return { ...day, gap: ends.join(' to ') };
  });

  const dates = days.flatMap(({ date }) => date || []);
  const [first, last] = [dates[0], dates.at(-1)];
  const remarks: Remark[] = [];
  if (!first || !last) return { days, remarks };
  const hasEnded = dayOf(last)! < today;
  remarks.push({
    level: hasEnded ? 'check' : 'info',
    text: `The last day ${hasEnded ? 'was' : 'is'} ${dateInWords(last)}. Its cards are dealt again each day until you add more.`,
  });
  if (missing) {
    const text = `${counted(missing, 'day')} in between ${missing > 1 ? 'have' : 'has'} no cards, so the day before is dealt again.`;
    remarks.push({ level: 'check', text });
  }
  if (days[0]!.date && dayOf(first)! > today) {
    const text = `Until ${dateInWords(first)}, readers get the built-in shapes, unless you add pairs with no date.`;
    remarks.push({ level: 'info', text });
  }
  return { days, remarks };
}
