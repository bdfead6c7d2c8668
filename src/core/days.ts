// A day is a date, and no instant. As a number it is counted from 1 January 1970.
/* eslint-disable no-restricted-globals -- Date only converts here, and reads no clock. */

export const DAY_MS = 86_400_000;

/** As YYYY-MM-DD. */
export const dateOf = (day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** Undefined for any text but a real date as YYYY-MM-DD. */
export function dayOf(date: string) {
  const day = Date.parse(date) / DAY_MS;
  return Number.isInteger(day) && dateOf(day) === date ? day : undefined;
}
