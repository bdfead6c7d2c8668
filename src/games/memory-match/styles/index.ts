import { deckStyles } from '../../../decks/styles.js';
import { cards } from './cards.js';
import { controls } from './controls.js';
import { deck } from './deck.js';
import { filled } from './filled.js';
import { limits } from './limits.js';
import { players } from './players.js';
import { result } from './result.js';
import { sides } from './sides.js';
import { table } from './table.js';

export const styles = [
  table,
  cards,
  controls,
  sides,
  deck,
  deckStyles,
  players,
  filled,
  result,
  limits,
];
