import type { Face } from '../../../decks/faces.js';
import type { DeckView } from '../../../decks/view.js';
import type { View } from '../../../kit.js';
import type { Action, State } from '../rules/state.js';
import type { Key } from '../strings.js';

export type RunView = View<State, Action, Key>;

export interface QuizView extends RunView, Omit<DeckView, 't'> {
  today: number;
  start(): void;
  nextRound(): void;
  /** Judges what is in the field. */
  check(): void;
  typeLetter(letter: string): void;
  canSay(face: Face): boolean;
  say(face: Face): void;
}
