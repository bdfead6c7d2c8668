import { clamp } from '../../../../kit-rules.js';

const MEAN_SPAN = 7;
const SPAN_DEVIATION = 2;

/** The curve is followed this many deviations to either side. */
export const REACH = 3;

export const deviationsOf = (span: number) =>
  clamp((span - MEAN_SPAN) / SPAN_DEVIATION, -REACH, REACH);

/** The bell curve, 1 high in its middle. */
export const bell = (z: number) => Math.exp((-z * z) / 2);

/** The share of a normal distribution of spans that lies at or below this one, from 1 to 99. */
export function percentile(span: number) {
  const z = deviationsOf(span);
  // The series z + z^3/3 + z^5/(3*5) + ..., times the density, is the area from 0 to z.
  let sum = 0;
  for (let term = z, odd = 3; odd < 60; term *= (z * z) / odd, odd += 2) sum += term;
  const share = 0.5 + (sum * bell(z)) / Math.sqrt(2 * Math.PI);
  return clamp(Math.round(100 * share), 1, 99);
}
