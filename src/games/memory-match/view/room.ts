import type { Size } from '../../../ui/box.js';
import { gridInBox } from '../rules/layout.js';
import { isGroupPlay, type State } from '../rules/state.js';
import { longestNote } from './notes.js';

/** About how much of a box's height the players' row takes, and the notes. */
const ROW_SHARE = 0.14;
const MARGIN_SHARE = 0.05;

export function gridInRoom(state: State, room: Size) {
  const rowsBeside = [isGroupPlay(state), longestNote(state)].filter(Boolean).length;
  const height = room.height * (1 - MARGIN_SHARE - ROW_SHARE * rowsBeside);
  const shape = { cards: state.cards.length, sides: state.setup.sides };
  return gridInBox(shape, state.needs, room.width - 4, height);
}
