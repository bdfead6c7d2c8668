import { createRandom, shuffle, type Random } from '../../../core/random.js';
import { CARD_SHAPES } from '../../../core/shapes.js';
import type { Pair } from './faces.js';
import { gridOf, type Needs } from './grid.js';
import type { Difficulty, MatchSetup, Table } from './state.js';

const BOARDS = {
  easy: { pairCount: 8, columns: 4 },
  medium: { pairCount: 12, columns: 6 },
  hard: { pairCount: 18, columns: 6 },
};

const NEEDS_OF_SHAPES: Needs = { longestText: 0, width: 0, hasPictures: false };

export function layCards(pairs: Pair[], sides: boolean, random: Random) {
  const inOrder = pairs.flatMap((faces, pair) => faces.map((face) => ({ pair, face })));
  const half = (side: number) => inOrder.filter((_, card) => card % 2 === side);
  return (sides ? [half(0), half(1)] : [inOrder]).flatMap((some) => shuffle(some, random));
}

export function dealShapes(difficulty: Difficulty, { sides }: MatchSetup, source: string): Table {
  const { pairCount, columns } = BOARDS[difficulty];
  const pairs = CARD_SHAPES.slice(0, pairCount).map((shape): Pair => [{ shape }, { shape }]);
  const cards = layCards(pairs, sides, createRandom(`${source}/match`));
  const grid = gridOf({ cards: cards.length, sides }, columns);
  return { pairs, cards, grid, needs: NEEDS_OF_SHAPES, origins: [], place: null };
}
