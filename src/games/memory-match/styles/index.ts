import { gameStyles } from '../../../ui/styles/index.js';
import * as later from '../later.js';
import { cards } from './cards.js';
import { controls } from './controls.js';
import { table } from './table.js';

export const styles = [
  gameStyles,
  table,
  cards,
  controls,
  later.sideStyles,
  later.deckStyles,
  later.faceStyles,
  later.playerStyles,
  later.filledStyles,
  later.resultStyles,
];
