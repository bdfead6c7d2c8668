// Where two readings fit, the user is asked.
import { dateInWords, quote } from '../../wording.ts';
import { DATE_ORDERS, type Dates } from '../dates.ts';
import type { Guess } from './guess-separator.ts';
import type { Column, Question } from './reading.ts';
import { SEPARATOR_NAMES, type Separator } from './separators.ts';
import type { Offer } from './steps.ts';
import type { Line } from './types.ts';

export const quoteCells = (cells: string[]) => quote(cells.filter(Boolean).join(', '));

const nameOf = (separator: Separator, own = '') =>
  separator === 'own' ? quote(own) : SEPARATOR_NAMES[separator];

const splitAt = (separator: Separator, { own }: Guess, between: string) => ({
  label: `Split at ${nameOf(separator, own)}`,
  choices: { separator, own, between },
});

export const aboutHeading = ({ cells }: Line): Question => ({
  text: `Is ${quoteCells(cells)} a pair, or a heading?`,
  answers: [
    { label: 'It is a pair', choices: { heading: false } },
    { label: 'It is a heading', choices: { heading: true } },
  ],
});

export const aboutOffer = ({ step, label, doubt }: Offer): Question[] => {
  const answers = [
    { label: 'Leave it as it is', choices: { steps: { [step]: false } } },
    { label, choices: { steps: { [step]: true } } },
  ];
  return doubt ? [{ text: doubt, answers }] : [];
};

export function aboutSeparator(guess: Guess, between: string, isOneColumn: boolean): Question[] {
  const { separator, own, rival } = guess;
  const other = rival ? [splitAt(rival, guess, between)] : [];
  if (isOneColumn) {
    const answers = [
      { label: 'Pair each line with itself', choices: { separator } },
      ...other,
      { label: 'Pair each line with the next', choices: { separator: 'lines' } } as const,
    ];
    return [{ text: 'The list has one column. What is each line matched with?', answers }];
  }
  if (!rival) return [];
  const text = `The lines were split at ${nameOf(separator, own)}, but they have ${nameOf(rival, own)} too.`;
  return [{ text, answers: [splitAt(separator, guess, between), ...other] }];
}

export function aboutColumns(filled: Column[], ...readings: [number, number][]): Question {
  const sampleOf = (column: number) => quote(filled.find(({ index }) => index === column)!.sample);
  return {
    text: `The list has ${filled.length} columns. Which two make the pairs?`,
    answers: readings.map((columns) => ({
      label: columns.map(sampleOf).join(' with '),
      choices: { columns },
    })),
  };
}

export const aboutDateOrder = (doubt: NonNullable<Dates['doubt']>): Question => ({
  text: `Which day is ${quote(doubt.text)}?`,
  answers: DATE_ORDERS.map((dateOrder) => ({
    label: dateInWords(doubt[dateOrder]),
    choices: { dateOrder },
  })),
});

export function noteUnused(filled: Column[], used: number[]): string[] {
  const unused = filled.filter(({ index }) => !used.includes(index));
  if (!unused.length) return [];
  const names = unused.map(({ index, sample }) => `${index + 1} (${quote(sample)})`).join(', ');
  const left = unused.length > 1 ? `Columns ${names} are` : `Column ${names} is`;
  return [`Columns ${used[0]! + 1} and ${used[1]! + 1} make the pairs. ${left} not used.`];
}
