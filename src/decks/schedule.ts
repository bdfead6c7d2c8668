// Which of a game's decks holds on a day.
import { dayOf } from '../core/days.js';
import { cleanValue } from '../core/options.js';

export const MOST_DECKS = 400;

export interface ScheduledDeck {
  child: Element;
  /** Undefined for the deck that serves before the first date. */
  day: number | undefined;
}

/** The decks by date, and what is wrong with their dates. Reads none of their cards. */
export function scheduleOf(children: Element[]) {
  const decks = new Map<number | undefined, Element>();
  const faults: string[] = [];
  for (const child of children) {
    const date = cleanValue(child.getAttribute('data-date'));
    const day = dayOf(date);
    if (date && day === undefined) {
      faults.push(
        `The deck with data-date="${date.slice(0, 40)}" is left out: that is no date as YYYY-MM-DD.`,
      );
    } else if (!decks.has(day)) decks.set(day, child);
    else if (date) faults.push(`Two decks have data-date="${date}". The second is left out.`);
  }
  const latestFirst = [...decks]
    .map(([day, child]) => ({ day, child }))
    .sort((a, b) => (b.day ?? -1) - (a.day ?? -1));
  return {
    faults,
    on: (day: number): ScheduledDeck | undefined =>
      latestFirst.find((deck) => (deck.day ?? -1) <= day),
  };
}
