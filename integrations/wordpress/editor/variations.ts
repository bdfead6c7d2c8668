// The builder's five answers, as the inserter offers them.
import { answerOf, ANSWERS } from '../../../builder/answers/index.ts';
import type { Game } from '../game.ts';
import block from '../plugin/block.json';

export const VARIATIONS = ANSWERS.map(({ id, name, about }, index) => ({
  name: id,
  title: index ? name.replace(/^A (.)/, (_, first: string) => first.toUpperCase()) : block.title,
  description: index ? about : block.description,
  keywords: ['memory', ...block.keywords],
  isDefault: !index,
  scope: ['inserter'],
  // Not the options themselves, as each new block needs a series of its own.
  attributes: { startsAs: id },
  isActive: ({ options = {} }: Partial<Game>) => answerOf(options).id === id,
}));
