// The builder's five answers, as the inserter offers them.
import { answerOf, ANSWERS, newSeriesName } from '../../../builder/answers/index.ts';
import { newSettings } from '../../../builder/project/making.ts';
import { withOptions, type Game } from '../game.ts';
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

/** A post is also read on the home page and in archives, so a lesson too needs a name for its place. */
export function startingOptions(making: string) {
  const settings = newSettings(making);
  const series = settings.series || (making === 'lesson' ? newSeriesName() : '');
  return withOptions(settings, { series });
}
