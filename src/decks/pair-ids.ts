import { range } from '../core/list.js';
import { createRandom, type Random } from '../core/random.js';
import type { Deck, Face } from './faces.js';

export const PAIR_ID_LENGTH = 5;

export const ID_DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
const pairIds = new WeakMap<Deck, string[]>();

/** A file goes by its alt text, else by its name, so one that only moved is the same face. */
function meaningOf({ text, alt, src, audio }: Face) {
  const address = src ?? audio ?? '';
  return (
    text ||
    alt ||
    (/^data:/i.test(address)
      ? address
      : address
          .replace(/[?#].*/, '')
          .split('/')
          .pop())
  );
}

/**
 * A short name for each pair, whichever way round it is, which edits to the others leave alone.
 * Stored, so it must never change.
 */
export function pairIdsOf(deck: Deck) {
  if (!pairIds.has(deck)) {
    const ids = new Set<string>();
    const draws = new Map<string, Random>();
    for (const [row, pair] of deck.pairs.entries()) {
      // Pairs that mean the same take their ids in turn from one stream.
      const meaning = pair.map(meaningOf).sort().join('\n');
      const random = draws.get(meaning) ?? createRandom(meaning);
      draws.set(meaning, random);
      while (ids.size <= row)
        ids.add(
          range(PAIR_ID_LENGTH)
            .map(() => ID_DIGITS[random(ID_DIGITS.length)])
            .join(''),
        );
    }
    pairIds.set(deck, [...ids]);
  }
  return pairIds.get(deck)!;
}
