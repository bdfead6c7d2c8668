import { dateOf, DAY_MS } from '../core/days.js';

/** The visitor's local date, in days from 1 January 1970. */
export function today() {
  const now = new Date();
  return Math.floor((+now - now.getTimezoneOffset() * 60_000) / DAY_MS);
}

/** The day that a game's board is for. It stands still during a run, whatever the clock does. */
export class DealDay {
  day = today();
  /** A past day that the player has chosen. */
  chosen: number | undefined;

  get date() {
    return dateOf(this.day);
  }

  /** The day of the next deal. */
  get wanted() {
    return this.chosen ?? today();
  }
}

export const createEntropy = () => crypto.getRandomValues(new Uint32Array(4)).join();
