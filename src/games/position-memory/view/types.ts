import type { View } from '../../../kit.js';
import type { Action, Mode, Piece, State } from '../rules/index.js';
import type { Key } from '../strings.js';
import type { Drag } from './drag.js';

export type PositionView = View<State, Action, Key>;

export interface Handlers {
  drag: Drag;
  select(piece: Piece): void;
  /** Undefined where the page itself asks for endless mode. */
  switchMode: ((mode: Mode) => void) | undefined;
}
