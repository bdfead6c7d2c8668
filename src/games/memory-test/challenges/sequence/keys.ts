import { squareGrid, step } from '../../../../kit.js';
import type { ChallengeView } from '../../view/types.js';

export const GRID = squareGrid(2);

export const keyHandler: ChallengeView['keyHandler'] = ({ act, cursor }, key) =>
  /^[1-4]$/.test(key)
    ? { run: () => act({ type: 'choose', item: +key - 1 }) }
    : cursor.keyHandler(key, (from, to) => step(GRID, from, to));
