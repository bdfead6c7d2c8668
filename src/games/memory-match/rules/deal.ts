import { choosePairs } from '../../../decks/choose-pairs.js';
import { lookOf, type Deck } from '../../../decks/faces.js';
import { createRandom, range, SHAPE_NAMES, shuffle, type Random } from '../../../kit-rules.js';
import { columnsInArticle, gridOf, needsOf, type Needs } from './layout.js';
import { unpack, type Place } from './place.js';
import type { Difficulty, MatchSetup, Pair, Table } from './state.js';

const BOARDS = {
  easy: { pairCount: 8, columns: 4 },
  medium: { pairCount: 12, columns: 6 },
  hard: { pairCount: 18, columns: 6 },
};

const NEEDS_OF_SHAPES: Needs = { longestText: 0, width: 0, hasPictures: false };

function layCards(pairs: Pair[], sides: boolean, random: Random) {
  const inOrder = pairs.flatMap((faces, pair) => faces.map((face) => ({ pair, face })));
  const half = (side: number) => inOrder.filter((_, card) => card % 2 === side);
  return (sides ? [half(0), half(1)] : [inOrder]).flatMap((some) => shuffle(some, random));
}

export function dealShapes(difficulty: Difficulty, { sides }: MatchSetup, source: string): Table {
  const { pairCount, columns } = BOARDS[difficulty];
  const pairs = SHAPE_NAMES.slice(0, pairCount).map((shape): Pair => [{ shape }, { shape }]);
  const cards = layCards(pairs, sides, createRandom(`${source}/match`));
  const grid = gridOf({ cards: cards.length, sides }, columns);
  return { pairs, cards, grid, needs: NEEDS_OF_SHAPES, origins: [], place: null };
}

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
