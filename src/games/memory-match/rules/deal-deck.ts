import { range } from '../../../core/list.js';
import { createRandom, shuffle } from '../../../core/random.js';
import { choosePairs } from './choose-pairs.js';
import { layCards } from './deal.js';
import { lookOf, type Deck } from './faces.js';
import { gridOf } from './grid.js';
import { columnsInArticle, needsOf } from './layout.js';
import { unpack, type Place } from './place.js';
import type { MatchSetup, Table } from './state.js';

/** Pairs that are not done come first, and finished ones only fill the places that are left. */
function nextSet({ pairs }: Deck, order: number[], count: number, { done }: Place) {
  const waiting = choosePairs(
    pairs,
    order.filter((pair) => !done[pair]),
    count,
  );
  const taken = new Set(waiting.flatMap((pair) => pairs[pair]!.map(lookOf)));
  const spare = order.filter(
    (pair) => done[pair] && !pairs[pair]!.some((face) => taken.has(lookOf(face))),
  );
  return [...waiting, ...choosePairs(pairs, spare, count - waiting.length)];
}

export function dealDeck(deck: Deck, setup: MatchSetup, source: string, carried: unknown): Table {
  const { pairCount, seed, sides } = setup;
  const place = unpack(deck, setup.isDaily ? undefined : carried);
  const { timesDealt, isNext } = place;
  const random = createRandom(`${source}/match${isNext ? `/set ${place.set}` : ''}`);
  const order = shuffle(range(deck.pairs.length), random);
  if (!seed || isNext) order.sort((a, b) => timesDealt[a]! - timesDealt[b]!);
  const origins = (
    isNext ? nextSet(deck, order, pairCount, place) : choosePairs(deck.pairs, order, pairCount)
  ).sort((a, b) => a - b);
  for (const pair of origins) timesDealt[pair]!++;
  const pairs = origins.map((pair) => deck.pairs[pair]!);
  const [cards, needs] = [layCards(pairs, sides, random), needsOf(pairs.flat())];
  const shape = { cards: cards.length, sides };
  const grid = gridOf(shape, columnsInArticle(shape, needs));
  return { pairs, cards, needs, grid, origins, place };
}
