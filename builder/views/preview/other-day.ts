// A daily puzzle as it will be on another day.
import { DAY_MS, dayOf } from '../../../src/core/days.ts';
import { today } from '../../../src/run/seed.ts';
import type { Embed } from '../../outputs/embed.ts';
import { dayOn, daysOf } from '../../project/schedule.ts';

/** With the pairs of that date alone. */
export const onDate = (embed: Embed, date: string): Embed => ({
  ...embed,
  pairs: dayOn(daysOf(embed.pairs), date)?.pairs ?? [],
});

/** Moves a page's calendar to the date. Its clock goes on. */
export function setDate(view: typeof window, date: string) {
  const shift = ((dayOf(date) ?? today()) - today()) * DAY_MS;
  view.Date = new Proxy(view.Date, {
    construct: (RealDate, given) =>
      Reflect.construct(RealDate, given.length ? given : [RealDate.now() + shift]),
  });
}
