import type { Pace } from '../../../core/game.js';
import type { Grid } from '../../../core/grid.js';
import type { View } from '../../../ui/screen.js';
import type { OwnDeck } from '../deck/own-deck.js';
import type { Action, Difficulty, State } from '../rules/state.js';
import type { Key } from '../strings.js';

export type RunView = View<State, Action, Key>;

/** A run, with all that the element keeps outside it. */
export interface MatchView extends RunView {
  /** The run's own from the first card on. Until then it follows the box. */
  grid: Grid;
  /** The language of a face that names none. */
  pageLang: string;
  /** The page's names for the players, where it gives any. */
  names: string[];
  ownDeck: OwnDeck | undefined;
  isSoundOn: boolean;
  /** The cards that were turned back last. Their faces are in sight until they are edge on. */
  turned: { cards: number[]; isInSight: boolean };
  chooseCard(card: number): void;
  setDifficulty(difficulty: Difficulty): void;
  setPace(pace: Pace): void;
  setPlayers(count: number): void;
}
