import { DAY_MS } from '../../core/days.js';
import type { Translator } from '../../languages/messages.js';
import type { DailyStatus } from './daily.js';
import type { CommonKey } from '../../ui/strings.js';

export type Words = Translator<CommonKey>;

/** A day is a date, and no instant, so no time zone may move it. */
export const formatDay = (t: Words, day: number, options: Intl.DateTimeFormatOptions) =>
  t.date(day * DAY_MS, { ...options, timeZone: 'UTC' });

export const dateInWords = (t: Words, day: number) => formatDay(t, day, { dateStyle: 'long' });

/** The line under the game's name. */
export function dateLine(t: Words, day: number, number: number | undefined, isPractice?: boolean) {
  const date = number
    ? t('daily.numbered', { number, date: dateInWords(t, day) })
    : dateInWords(t, day);
  if (isPractice) return t('daily.practice', { date });
  return number ? date : t('daily', { date });
}

export const streakInWords = (t: Words, { streak }: DailyStatus) =>
  streak ? t('daily.streak', { n: streak }) : '';

export const tryInWords = (t: Words, { tries }: DailyStatus) =>
  tries > 1 ? t('daily.try', { n: tries }) : '';

export function untilNext(t: Words, { untilTomorrowMs }: DailyStatus) {
  const minutes = Math.ceil(untilTomorrowMs / 60_000);
  const amounts = { hour: Math.floor(minutes / 60), minute: minutes % 60 };
  const time = Object.entries(amounts)
    .filter(([, amount]) => amount)
    .map(([unit, amount]) => t.number(amount, { style: 'unit', unit }))
    .join(' ');
  return t('daily.next', { time });
}
