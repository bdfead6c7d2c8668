import type { Translator } from '../../../kit.js';

/** Such as 1:05, or 1:05.3 with one decimal. Rounds down, as a stopwatch does. */
export function formatTime(t: Pick<Translator<never>, 'number'>, ms: number, decimals = 0) {
  const seconds = Math.floor((ms % 60_000) / 10 ** (3 - decimals)) / 10 ** decimals;
  const options = decimals ? { minimumFractionDigits: decimals } : undefined;
  const zero = seconds < 10 ? t.number(0) : '';
  return `${t.number(Math.floor(ms / 60_000))}:${zero}${t.number(seconds, options)}`;
}
