import { DAILY } from '../core/definition.js';

/** `daily` becomes the visitor's local date, as YYYY-MM-DD. */
export function resolveSeed(seed: string | null) {
  if (seed !== DAILY) return seed;
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const createEntropy = () => crypto.getRandomValues(new Uint32Array(4)).join();
