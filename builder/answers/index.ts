import { daily } from './daily.ts';
import { lesson } from './lesson.ts';
import { page } from './page.ts';
import { practical } from './practical.ts';
import { prize } from './prize.ts';
import type { Answer, AnswerField, Values } from './types.ts';

export const ANSWERS = [page, daily, prize, lesson, practical];

/** A project that names none is a game for a page. */
export const answerOf = ({ making }: Values): Answer =>
  ANSWERS.find(({ id }) => id === making) ?? page;

export const fieldsIn = ({ fields }: Answer): AnswerField[] =>
  fields.map((field) => (typeof field === 'string' ? { name: field } : field));

/** What an answer begins with. */
export const startOf = ({ id, games, defaults, fixed }: Answer): Values => ({
  making: id,
  game: Object.keys(games)[0]!,
  ...defaults,
  ...fixed,
});

const COLOURS = ['amber', 'coral', 'indigo', 'ivory', 'jade', 'olive', 'ruby', 'silver'];
const ANIMALS = ['badger', 'falcon', 'heron', 'lynx', 'otter', 'robin', 'seal', 'wren'];

/** Easy to read and to type again, and unlikely to be another game's on the same site. */
export function newSeriesName(): string {
  const below = (limit: number) => Math.floor(Math.random() * limit);
  const oneOf = (words: string[]) => words[below(words.length)];
  return `${oneOf(COLOURS)}-${oneOf(ANIMALS)}-${10 + below(90)}`;
}
