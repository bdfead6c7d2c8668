import { createGrid, type Grid } from '../../../core/grid.js';
import { clamp } from '../../../core/list.js';

/** What a deal's faces ask of their cards. Widths are in letters. */
export interface Needs {
  longestText: number;
  /** The width at which no word breaks, and no text takes many lines. */
  width: number;
  hasPictures: boolean;
}

export interface Shape {
  cards: number;
  sides: boolean;
}

export const MOST_COLUMNS_IN_BOX = 9;

/** How many times wider than high a card may be. */
export const widestShape = ({ width, hasPictures }: Needs) =>
  clamp(width / 5, 1, hasPictures ? 1.2 : 2);

/** With `sides`, each half has rows of its own. */
export function gridOf({ cards, sides }: Shape, columns: number): Grid {
  if (!cards) return [];
  if (!sides) return createGrid(cards, columns);
  const half = createGrid(cards / 2, columns);
  return [...half, ...half.map((row) => row.map((card) => card + cards / 2))];
}
