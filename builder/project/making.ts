// Starting as one answer to "What are you making?", and changing to another.
import { answerOf, ANSWERS, newSeriesName, startOf } from '../answers/index.ts';
import { lesson } from '../answers/lesson.ts';
import type { Answer, Values } from '../answers/types.ts';
import { gameOf } from './options.ts';
import { checkSettings, DEFAULTS, type Settings } from './settings.ts';

/** A link may carry `aside`, so nothing else is taken from it: least of all a script's address. */
const SET_BY_ANSWERS = new Set(ANSWERS.flatMap((answer) => Object.keys(startOf(answer))));

/** The settings that differ from what the answer began with. */
export function changesIn(settings: Settings): Values {
  const start = checkSettings({ ...startOf(answerOf(settings)), game: settings.game });
  start.game = startOf(answerOf(settings)).game!;
  const changed = Object.entries(settings).filter(
    ([name, value]) => name !== 'aside' && name !== 'making' && value !== (start[name] ?? ''),
  );
  return Object.fromEntries(changed);
}

/**
 * What the user chose stays, and the rest follows the new answer. A choice that this answer
 * overrules, or that could not be told from its default, waits in `aside` for the next change.
 */
export function withAnswer(settings: Settings, answer: Answer): Settings {
  const waiting = [...new URLSearchParams(settings.aside)].filter(
    ([name]) => name !== 'making' && SET_BY_ANSWERS.has(name),
  );
  const own = { ...Object.fromEntries(waiting), ...changesIn(settings) };
  const game = own.game && Object.hasOwn(answer.games, own.game) ? own.game : startOf(answer).game!;
  const start = checkSettings({ ...startOf(answer), game });
  const next = { ...start, ...own, ...answer.fixed, game };
  // A name would part a daily that is already published from its readers' streaks.
  const isSameDaily = settings.seed === 'daily' && answer.fixed?.seed === 'daily';
  if (answer.hasSeries && 'series' in next && !isSameDaily) next.series ||= newSeriesName();

  const changes = changesIn(next);
  const aside = Object.entries(own).filter(([name]) => !(name in changes));
  return { ...next, aside: new URLSearchParams(aside).toString() };
}

/** `game` counts where it is one of the answer's. */
export function newSettings(making: string, game = '') {
  const answer = answerOf({ making });
  const chosen = Object.hasOwn(answer.games, game) ? checkSettings({ game }) : DEFAULTS;
  return withAnswer(chosen, answer);
}

/** The nearest settings whose game plays the user's cards. */
export function takingCards(settings: Settings): Settings {
  if (gameOf(settings.game).takesDeck) return settings;
  const answer = answerOf(settings);
  if (!answer.cards) return takingCards(withAnswer(settings, lesson));
  return { ...settings, game: startOf(answer).game! };
}
