// Dates as people write them, in a sheet's cells or a folder's name.
import { dateOf, DAY_MS, dayOf } from '../../src/core/days.ts';
import { fold } from './list/headings.ts';

/** Which number comes first in "01/03/2027". */
export type DateOrder = 'day' | 'month';
export const DATE_ORDERS: DateOrder[] = ['day', 'month'];

const LANGUAGES = 'en en-GB es de fr pt it nl sv da nb pl ru uk tr id'.split(' ');
const LONGEST_DATE = 60;
/** An earlier year is a card of a history lesson, and no day of a puzzle. */
const YEARS = { first: 2020, last: 2099 };
/** A spreadsheet's count of days, on 1 January 1970. */
const SHEET_EPOCH = 25_569;
const TIME = /[t\s]\s*\d\d?:\d\d[\d:.]*\s*(z|[ap]m)?$/;
const SMALL_WORDS = 'st nd rd th er o of the de del le den г р 年 月 日 년 월 일'.split(' ');

interface Names {
  months: Map<string, number>;
  weekdays: Set<string>;
}

let names: Names | undefined;

function listNames(): Names {
  const namesOf = (part: 'month' | 'weekday', dates: Date[]) =>
    LANGUAGES.flatMap((language) =>
      // Beside a day, some languages give a month another ending.
      [
        { [part]: 'long' },
        { [part]: 'short' },
        { [part]: 'long', day: 'numeric' as const },
      ].flatMap((style) => {
        const format = new Intl.DateTimeFormat(language, style);
        return dates.flatMap((date, at) => {
          const words = fold(format.format(date)).match(/\p{L}{2,}/gu) ?? [];
          return words.map((word) => [word, at + 1] as const);
        });
      }),
    ).filter(([word]) => !SMALL_WORDS.includes(word));
  const dates = (length: number, at: (index: number) => Date) =>
    Array.from({ length }, (_, index) => at(index));
  const weekdays = namesOf(
    'weekday',
    dates(7, (day) => new Date(2000, 0, day + 1)),
  );
  return {
    months: new Map(
      namesOf(
        'month',
        dates(12, (month) => new Date(2000, month)),
      ).reverse(),
    ),
    weekdays: new Set([...weekdays.map(([word]) => word), 'tues', 'thur', 'thurs']),
  };
}

/** Its year, month and day. The year may be missing. */
function partsOf(text: string, order: DateOrder): [string | undefined, string, string] | undefined {
  const { months, weekdays } = (names ??= listNames());
  const plain = fold(text).trim().replace(TIME, '');
  if (/^\d{5}$/.test(plain)) return partsOf(dateOf(Number(plain) - SHEET_EPOCH), order);
  if (/[^\p{L}\d\s,./_()-]/u.test(plain)) return undefined;
  const numbers: string[] = plain.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1 $2 $3').match(/\d+/g) ?? [];
  const words = (plain.match(/\p{L}+/gu) ?? []).filter(
    (word) => !SMALL_WORDS.map(fold).includes(word),
  );
  // "mar" is March, and Tuesday too.
  const monthAt = numbers.length > 2 ? -1 : words.findLastIndex((word) => months.has(word));
  if (words.some((word, at) => at !== monthAt && !weekdays.has(word))) return undefined;

  const isYearFirst = numbers[0]?.length === 4;
  const [a, b, c, more] = numbers;
  if (!a || more) return undefined;
  if (monthAt >= 0) {
    const month = String(months.get(words[monthAt]!));
    return isYearFirst ? (b ? [a, month, b] : undefined) : [b, month, a];
  }
  if (!b) return undefined;
  if (isYearFirst) return c ? [a, b, c] : undefined;
  return order === 'day' && !plain.includes('月') ? [c, b, a] : [c, a, b];
}

/** As YYYY-MM-DD. A date with no year is the one nearest to the day `near`. */
export function readDate(text: string, order: DateOrder, near: number): string | undefined {
  const parts = text.length <= LONGEST_DATE && partsOf(text, order);
  if (!parts) return undefined;
  const [given, month, day] = parts;
  const nearYear = new Date(near * DAY_MS).getUTCFullYear();
  const years = given
    ? [Number(given.padStart(4, given.length === 2 ? '20' : '0'))]
    : [nearYear, nearYear + 1, nearYear - 1];
  const days = years
    .filter((year) => year >= YEARS.first && year <= YEARS.last)
    .flatMap((year) => dayOf(`${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`) ?? [])
    .sort((a, b) => Math.abs(a - near) - Math.abs(b - near));
  return days.length ? dateOf(days[0]!) : undefined;
}

export const isDate = (text: string, today: number) =>
  DATE_ORDERS.some((order) => readDate(text, order, today));

export interface Dates {
  /** Each text's date. One that is no date, or could be two, stays as it was written. */
  dateOf: Map<string, string>;
  /** Where nothing tells whether the day or the month comes first: a text, and its date each way. */
  doubt?: { text: string } & Record<DateOrder, string>;
}

/** A schedule is mostly of days to come, so a first date with no year is sought around this far ahead. */
const DAYS_AHEAD = 90;

/** Reads dates that one person wrote, so that "13/03" settles what "01/03" means. */
export function readDates(all: string[], today: number, chosen?: DateOrder): Dates {
  const texts = [...new Set(all)].filter(Boolean);
  const inOrder = (order: DateOrder) => {
    let near = today + DAYS_AHEAD;
    return texts.map((text) => {
      const date = readDate(text, order, near);
      if (date) near = dayOf(date)!;
      return date;
    });
  };
  const read = { day: inOrder('day'), month: inOrder('month') };
  const [first, second] = DATE_ORDERS.filter((order) =>
    texts.some((_, at) => read[order][at] && !(read.day[at] && read.month[at])),
  );
  const order = chosen ?? (second ? undefined : first);
  const dates = texts.map((_, at) => {
    const [day, month] = [read.day[at], read.month[at]];
    if (order) return read[order][at];
    return day && month && day !== month ? undefined : (day ?? month);
  });
  const at = dates.findIndex((date, index) => !date && read.day[index] && read.month[index]);
  return {
    dateOf: new Map(texts.map((text, index) => [text, dates[index] ?? text])),
    doubt: at < 0 ? undefined : { text: texts[at]!, day: read.day[at]!, month: read.month[at]! },
  };
}

/** "2027-03-01 Garden birds" is a date and a title. */
export function splitDatedName(name: string, today: number) {
  const ends = [...name.slice(0, LONGEST_DATE).matchAll(/[\s_–—-]+|$/g)].reverse();
  const [longest, shorter] = ends.filter(({ index }) => isDate(name.slice(0, index), today));
  if (!longest) return undefined;
  // "15 Jan 25 years of jazz" names no year.
  const mayBeTitle = longest[0] === ' ' && / \d\d$/.test(name.slice(0, longest.index));
  const end = (mayBeTitle && shorter) || longest;
  const rest = name.slice(end.index + end[0].length);
  return { date: name.slice(0, end.index), heading: rest.replaceAll('_', ' ').trim().normalize() };
}
