import { filledDrawing, shape, type Shape } from '../../../kit.js';
import type { Piece } from '../rules/index.js';

/** The other pieces are shapes that the cards have too. */
const OWN: Partial<Record<Piece, [fill: string, outline: string]>> = {
  orb: [
    '#f0604d',
    'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zM6 11a6 6 0 0 1 5-5 6 6 0 0 0-5 5',
  ],
  wedge: ['#43b672', 'M3 21 8 2.5A19 19 0 0 1 21.5 16z'],
  loop: [
    '#4f8ff0',
    'M12 8C8 3 1 6 1 12s7 9 11 4c4 5 11 2 11-4S16 3 12 8zM9.5 12c-2 3.5-5 2-5 0s3-3.5 5 0zm5 0c2-3.5 5-2 5 0s-3 3.5-5 0z',
  ],
};

export const drawPiece = (piece: Piece) =>
  OWN[piece] ? filledDrawing(...OWN[piece]) : shape(piece as Shape);
