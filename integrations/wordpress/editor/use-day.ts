import { deckOf } from '../../../builder/project/deck.ts';
import {
  dayOn,
  daysOf,
  hasDates,
  isReadDate,
  type Dated,
  type Day,
} from '../../../builder/project/schedule.ts';
import { dateOf } from '../../../src/core/days.ts';
import { today } from '../../../src/run/seed.ts';
import type { Pair } from '../game.ts';
import { React } from './wordpress.ts';

export interface ShownDay {
  /** With no schedule there is one day, which has no date. */
  day: Day<Pair>;
  /** Empty with no schedule. */
  days: Day<Pair>[];
  show(date: string): void;
}

/** The day of a schedule that is edited and previewed: the chosen one, else today's, else the first. */
export function useDay(pairs: Pair[]): ShownDay {
  const [chosen, show] = React.useState<string>();
  if (!hasDates(pairs)) return { day: { date: '', heading: '', pairs }, days: [], show };
  const days = daysOf(pairs);
  const dated = days.filter(({ date }) => isReadDate(date));
  const usual = dayOn(dated, dateOf(today())) ?? dated[0] ?? days[0]!;
  return { day: days.find(({ date }) => date === chosen) ?? usual, days, show };
}

/** A day's pairs, dated so that a game deals them now. */
export const asToday = ({ date, pairs }: Day<Pair>) =>
  date ? pairs.map((pair) => ({ ...pair, date: dateOf(today()) })) : pairs;

/** A new day begins with an empty row, which gives way to the day's pictures or list. */
export const withoutEmpty = (pairs: Pair[], { date = '' }: Dated) =>
  pairs.filter((pair) => (pair.date ?? '') !== date || !deckOf([pair]).isEmpty);
