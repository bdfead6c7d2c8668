import type { GameRecords } from '../storage/game-records.js';
import type { ReactiveElement } from 'lit';
import type { Rules, Run } from '../core/game.js';
import type { Choices } from './choices.js';
import type { Dealer } from './dealer.js';
import type { GameSession } from './game-session.js';

type GameHost = ReactiveElement & { seed: string | null; series: string | null; resume: boolean };

/** The parts of one game that what outlasts a visit is made from, and given back to. */
export interface GameContext<State extends Run, Action> {
  element: GameHost;
  rules: Rules<State, Action>;
  records: GameRecords;
  session: GameSession<State, Action>;
  dealer: Omit<Dealer<State, Action, unknown>, 'choose'>;
  choices: Pick<Choices<unknown>, 'values' | 'from'>;
}
