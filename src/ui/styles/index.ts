import {
  filledStyles,
  menuStyles,
  resultStyles,
  spreadsheetStyles,
  visitsStyles,
} from '../later.js';
import { board } from './board.js';
import { controls } from './controls.js';
import { cover } from './cover.js';
import { forcedColors } from './forced-colors.js';
import { frame } from './frame.js';
import { reset } from './reset.js';
import { tokens } from './tokens.js';
import { type } from './type.js';

/** What the shell needs as well as the games. */
export const baseStyles = [reset, tokens, cover, spreadsheetStyles];

export const gameStyles = [
  baseStyles,
  frame,
  type,
  controls,
  board,
  menuStyles,
  resultStyles,
  visitsStyles,
  filledStyles,
  forcedColors,
];
