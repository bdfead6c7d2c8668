export const count = (number: number) => number.toLocaleString('en');

export const counted = (number: number, noun: string) =>
  `${count(number)} ${noun}${number === 1 ? '' : 's'}`;

export const quote = (text: string) => `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;

const IN_WORDS = { day: 'numeric', month: 'long', year: 'numeric', timeZone: 'UTC' } as const;
const DATE = new Intl.DateTimeFormat('en-GB', IN_WORDS);
const SHORT_DATE = new Intl.DateTimeFormat('en-GB', {
  ...IN_WORDS,
  weekday: 'short',
  month: 'short',
});

/** "2027-03-01" as "1 March 2027", or as "Mon, 1 Mar 2027". */
export const dateInWords = (date: string, isShort = false) =>
  (isShort ? SHORT_DATE : DATE).format(new Date(date));
