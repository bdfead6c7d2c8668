// Where two readings fit, the user is asked.
import { quote } from '../../wording.ts';
import type { Guess } from './guess-separator.ts';
import type { Column, Question, Reading } from './reading.ts';
import { SEPARATOR_NAMES } from './separators.ts';
import type { Line } from './types.ts';

export const quoteCells = (cells: string[]) => quote(cells.filter(Boolean).join(', '));

export const aboutLikelyHeading = ({ cells }: Line): Question => ({
  text: `Only ${quoteCells(cells)} has capitals, so it may be no pair.`,
  other: { label: 'Make it the heading', choices: { heading: true } },
});

export function aboutRival({ separator, own = '', rival }: Guess): Question[] {
  if (!rival) return [];
  const name = separator === 'own' ? quote(own) : SEPARATOR_NAMES[separator];
  const [doubt, label] =
    rival === 'none'
      ? ['each line could also be a single term', 'Keep each line whole']
      : [`every line has ${SEPARATOR_NAMES[rival]} too`, `Split at ${SEPARATOR_NAMES[rival]}`];
  const text = `The lines were split at ${name}, but ${doubt}.`;
  return [{ text, other: { label, choices: { separator: rival, own } } }];
}

export function aboutColumns(filled: Column[], used: number[]): Question[] {
  if (filled.length === 1 && used[0] === used[1]) {
    const other = {
      label: 'Pair each line with the next',
      choices: { separator: 'lines' },
    } as const;
    return [{ text: 'The list has one column, so each word is paired with itself.', other }];
  }
  const unused = filled.filter(({ index }) => !used.includes(index));
  if (!unused.length) return [];
  const names = unused.map(({ index, sample }) => `${index + 1} (${quote(sample)})`).join(', ');
  const left = unused.length > 1 ? `Columns ${names} are` : `Column ${names} is`;
  return [
    { text: `Columns ${used[0]! + 1} and ${used[1]! + 1} make the pairs. ${left} not used.` },
  ];
}

/** All that was decided, as sentences, for a place that offers no other reading. */
export const describeReading = ({ offers, heading, firstCells, questions, rows }: Reading) => [
  ...offers.filter(({ isTaken }) => isTaken).map(({ label }) => `Done for you: ${label}.`),
  ...(heading ? [`${quoteCells(firstCells)} was taken as a heading.`] : []),
  ...questions.map(({ text }) => text),
  ...rows.flatMap(({ line, doubt }) => (doubt ? `Line ${line} ${doubt}.` : [])),
];
