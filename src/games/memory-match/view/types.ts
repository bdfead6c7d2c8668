import type { DeckView } from '../../../decks/view.js';
import type { Grid, Pace, View } from '../../../kit.js';
import type { Action, Difficulty, State } from '../rules/state.js';
import type { Key } from '../strings.js';

export type RunView = View<State, Action, Key>;

/** A run, with all that the element keeps outside it. */
export interface MatchView extends RunView, Omit<DeckView, 't'> {
  /** The run's own from the first card on. Until then it follows the box. */
  grid: Grid;
  /** The page's names for the players, where it gives any. */
  names: string[];
  /** The cards that were turned back last. Their faces are in sight until they are edge on. */
  turned: { cards: number[]; isInSight: boolean };
  /** Whether the player may choose another board, and how many play. */
  offersLevels: boolean;
  offersPlayers: boolean;
  chooseCard(card: number): void;
  setDifficulty(difficulty: Difficulty): void;
  setPace(pace: Pace): void;
  setPlayers(count: number): void;
}
