import type { Direction } from '../../../../kit-rules.js';

/** The sides of the board and of a block. A block is 44 px where the board is 264. */
export const BOARD_SIDE = 24;
export const BLOCK_SIDE = 4;

/** By top left corner, and no two in line. Seeds and trials count blocks in this order. */
export const BLOCKS = [
  { place: 'topLeft', x: 2, y: 0 },
  { place: 'top', x: 9, y: 3 },
  { place: 'topRight', x: 17, y: 1 },
  { place: 'left', x: 0, y: 9 },
  { place: 'centre', x: 8, y: 11 },
  { place: 'right', x: 20, y: 8 },
  { place: 'bottomLeft', x: 1, y: 18 },
  { place: 'bottom', x: 11, y: 20 },
  { place: 'bottomRight', x: 16, y: 14 },
] as const;

const HEADINGS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

/** The nearest block within 45 degrees of an arrow's direction, or the same one for none. */
export function stepFrom(from: number, direction: Direction) {
  if (direction === 'home' || direction === 'first') return 0;
  if (direction === 'end' || direction === 'last') return BLOCKS.length - 1;
  const [right, down] = HEADINGS[direction];
  const ahead = BLOCKS.flatMap(({ x, y }, block) => {
    const [dx, dy] = [x - BLOCKS[from]!.x, y - BLOCKS[from]!.y];
    const isAhead = block !== from && dx * right + dy * down >= Math.abs(dx * down + dy * right);
    return isAhead ? { block, distance: Math.hypot(dx, dy) } : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.block ?? from;
}
