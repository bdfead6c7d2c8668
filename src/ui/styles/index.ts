import { coverStyles } from '../../features/boss-key/styles.js';
import { dailyStyles } from '../../features/daily/styles.js';
import { resumeStyles } from '../../features/resume/styles.js';
import { rewardStyles } from '../../features/rewards/styles.js';
import { board } from '../board/styles.js';
import { filled } from '../frame/filled-styles.js';
import { menu } from '../frame/menu-styles.js';
import { frame } from '../frame/styles.js';
import { result } from '../result/styles.js';
import { controls } from './controls.js';
import { forcedColors } from './forced-colors.js';
import { reset } from './reset.js';
import { tokens } from './tokens.js';
import { type } from './type.js';

/** What the shell needs as well as the games. */
export const baseStyles = [reset, tokens, coverStyles];

export const gameStyles = [
  baseStyles,
  frame,
  type,
  controls,
  board,
  menu,
  result,
  dailyStyles,
  resumeStyles,
  rewardStyles,
  filled,
  forcedColors,
];
