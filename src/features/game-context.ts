import type { GameRecords } from '../storage/game-records.js';
import type { ReactiveElement } from 'lit';
import type { gameOptions } from '../core/definition.js';
import type { OptionValues } from '../core/options.js';
import type { Result } from '../ui/screen.js';
import type { Rules, Run } from '../core/game.js';
import type { Choices } from '../run/choices.js';
import type { Dealer } from '../run/dealer.js';
import type { GameSession } from '../run/game-session.js';

type GameHost = ReactiveElement & OptionValues<typeof gameOptions>;

/** The parts of one game that what outlasts a visit is made from, and given back to. */
export interface GameContext<State extends Run, Action> {
  element: GameHost;
  rules: Rules<State, Action>;
  records: GameRecords;
  session: GameSession<State, Action>;
  dealer: Omit<Dealer<State, Action, unknown>, 'choose'>;
  choices: Pick<Choices<unknown>, 'all' | 'values' | 'from'>;
  /** The game's own result for the run on the board, and for a score alone. */
  result(): Result | undefined;
  scoreInWords(score: number): Pick<Result, 'value' | 'unit' | 'score'>;
}
