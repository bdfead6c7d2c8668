import type { Card } from '../rules/state.js';
import type { MatchView } from './types.js';

/** What a card says in words. A picture or sound with no alt text goes by its pair's number. */
export function wordsOf({ t, pageLang }: MatchView, { face, pair }: Card) {
  if (face.shape) return { text: t(`shape.${face.shape}`), lang: '' };
  if (face.text !== undefined) return { text: face.text, lang: face.lang || pageLang };
  return { text: face.alt || t.number(pair + 1), lang: pageLang };
}

export const nameOf = ({ names, t }: MatchView, player: number) =>
  names[player] ?? t('match.player', { n: player + 1 });
