import { isIndex, range, shuffle, squareGrid } from '../../../../kit-rules.js';
import type { Challenge } from '../types.js';
import { strings } from './strings.js';

export const GRID = squareGrid(4);
export const SQUARES = 16;

const inReadingOrder = (squares: number[]) => [...squares].sort((a, b) => a - b);

export const rules = {
  name: strings['test.grid'],
  strings,
  unit: 'squares',
  isOrdered: false,
  shortest: 3,
  longest: SQUARES - 1,
  draw: (length, random) => inReadingOrder(shuffle(range(SQUARES), random).slice(0, length)),
  showing: (squares) => [{ lit: squares, ms: 1200 + 300 * squares.length }],
  respond({ answer }, response) {
    if (response.type === 'submit' && answer.length) return { answer, isFinal: true };
    if (response.type !== 'choose' || !isIndex(response.item, SQUARES)) return undefined;
    const others = answer.filter((square) => square !== response.item);
    const isAdded = others.length === answer.length;
    return { answer: isAdded ? inReadingOrder([...others, response.item]) : others };
  },
} satisfies Challenge;
