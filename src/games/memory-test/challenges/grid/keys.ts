import { step } from '../../../../kit.js';
import type { ChallengeView } from '../../view/types.js';
import { GRID } from './rules.js';

export const keyHandler: ChallengeView['keyHandler'] = ({ cursor }, key) =>
  cursor.keyHandler(key, (from, to) => step(GRID, from, to));
