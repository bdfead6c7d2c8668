// A result in words.
import type { Stars } from '../../core/game.js';
import type { Translator } from '../../languages/messages.js';
import type { Phrase, Result } from '../screen.js';
import type { CommonKey } from '../strings.js';

type Words = Translator<CommonKey>;

export const MOST_STARS = 3;

export const verdictOf = (t: Words, result: Result, stars?: Stars) =>
  result.verdict ?? (stars && t(`verdict.${stars}`));

export const starsInWords = (t: Words, stars: Stars) => t('stars', { n: stars, total: MOST_STARS });

export const narrateResult = (t: Words, result: Result, stars?: Stars): Phrase[] => [
  `${result.title}.`,
  result.value && `${result.value} ${result.unit}.`,
  result.reward?.code ? `${t('reward.code')}: ${result.reward.code}.` : '',
  result.best ? `${t(result.newBest ? 'newBest' : 'best')}: ${result.best}.` : '',
  verdictOf(t, result, stars) ?? '',
  stars ? `${starsInWords(t, stars)}.` : '',
  ...(result.facts ?? []).map((fact) => `${fact.join(': ')}.`),
  ...(result.narration ?? []),
];
