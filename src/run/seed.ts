import { dateOf, DAY_MS } from '../core/days.js';
import { DAILY } from '../core/definition.js';

/** The visitor's local date, in days from 1 January 1970. */
export function today() {
  const now = new Date();
  return Math.floor((+now - now.getTimezoneOffset() * 60_000) / DAY_MS);
}

/** `daily` becomes the visitor's local date, as YYYY-MM-DD. */
export const resolveSeed = (seed: string | null) => (seed === DAILY ? dateOf(today()) : seed);

export const createEntropy = () => crypto.getRandomValues(new Uint32Array(4)).join();
