import { choosePairs } from '../../../decks/choose-pairs.js';
import { lookOf, type Deck } from '../../../decks/faces.js';
import { createRandom, range, SHAPE_NAMES, shuffle, type Random } from '../../../kit-rules.js';
import { columnsInArticle, gridOf, needsOf, type Needs } from './layout.js';
import { unpack, type Place } from './place.js';
import type { Difficulty, MatchSetup, Pair, Table } from './state.js';

export const BOARDS = {
  easy: { pairCount: 8, columns: 4 },
  medium: { pairCount: 12, columns: 6 },
  hard: { pairCount: 18, columns: 6 },
};

const NEEDS_OF_SHAPES: Needs = { longestText: 0, longestWord: 0, width: 0, hasPictures: false };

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

/** Cuts a shuffled deck into as few boards as hold it, with no face twice on one. */
function boardsOf({ pairs }: Deck, count: number, round: number) {
  const boards: { rows: number[]; looks: Set<string> }[] = [];
  let firstOpen = 0;
  for (const row of shuffle(range(pairs.length), createRandom(`archive/${round}`))) {
    const looks = pairs[row]!.map(lookOf);
    const fits = (at: number) =>
      boards[at]!.rows.length < count && !looks.some((look) => boards[at]!.looks.has(look));
    let at = firstOpen;
    while (at < boards.length && !fits(at)) at++;
    const board = (boards[at] ??= { rows: [], looks: new Set() });
    board.rows.push(row);
    for (const look of looks) board.looks.add(look);
    while (boards[firstOpen]?.rows.length === count) firstOpen++;
  }
  return boards.map(({ rows }) => rows);
}

/** The pairs whose turn it is, so that every pair has had one before any has two. */
function dueOn(day: number, deck: Deck, count: number) {
  const first = boardsOf(deck, count, 0);
  const later = boardsOf(deck, count, Math.floor(day / first.length));
  return (later.length === first.length ? later : first)[day % first.length] ?? [];
}

export function dealDeck(deck: Deck, setup: MatchSetup, source: string, carried: unknown): Table {
  const { pairCount, seed, sides } = setup;
  const place = unpack(deck, setup.isDaily ? undefined : carried);
  const { timesDealt, isNext } = place;
  const random = createRandom(`${source}/match${isNext ? `/set ${place.set}` : ''}`);
  const order = shuffle(range(deck.pairs.length), random);
  if (!seed || isNext) order.sort((a, b) => timesDealt[a]! - timesDealt[b]!);
  if (setup.dayInList !== undefined && order.length) {
    const due = new Set(dueOn(setup.dayInList, deck, pairCount));
    order.sort((a, b) => +due.has(b) - +due.has(a));
  }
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
