import type { GameDefinition } from './definition.js';
import { fold } from './list.js';

export type Pace = 'timed' | 'self';
export type Stars = 1 | 2 | 3;

/** The one action that the runtime sends to every game. */
export interface Pause {
  type: 'pause';
}

/** An action with its time: the whole milliseconds of active time since the deal. */
export type Stamped<Action> = Action & { at: number };

/** What the options ask for. Values are compared with `===` to tell whether options changed. */
export interface Setup {
  seed: string | null;
}

/** All that a run's first state is made from. With its moves, it makes the whole run. */
export interface Deal<GameSetup> {
  setup: GameSetup;
  /** Stands in for the seed of a run that has none. */
  entropy: string;
  /** What the run before handed on. It may have been stored, so the game checks it. */
  carried?: unknown;
}

/** The part of a game's state from which the runtime derives records and events. */
export interface Run<GameSetup extends Setup = Setup> {
  setup: GameSetup;
  /** The text that every random choice of this run is drawn from. */
  source: string;
  startedAt: number | null;
  endedAt: number | null;
  /** Since when the run's time has stood still. The game then moves `startedAt` on by as much. */
  waitingSince?: number | null;
  progress: number;
  mistakes: number;
}

/** Plain values by name. */
export type Facts = Record<string, string | number | boolean | null | undefined>;

/** What decides which record a run counts toward. */
export interface Category {
  /** The board, mode or task. Null on a screen that is no run, such as a list of tasks. */
  variant: string | null;
  seed?: string | null;
  /** How else the run differs from the standard one. Those that hold are part of its stored key. */
  conditions?: Record<string, string | boolean | undefined>;
}

export interface Report<Fields = Facts> extends Category {
  score: number | null;
  /** What the score counts, for events. */
  unit: string | null;
  /** The game's own keys in the detail of its events. */
  fields?: Fields;
  /** For a daily made of the page's own items: their lasting ids, and how many are dealt. */
  content?: { ids: readonly string[]; dealt: number };
  failed?: boolean;
  /** The run is one of several that make up the game, as a set of a long list is, and more are to come. */
  isUnfinished?: boolean;
  /** Only for a finished run. */
  stars?: Stars;
  /** What has been earned in a gradebook, from 0 to 1. It reads no time, so untimed play costs nothing. */
  grade?: number;
  /** Several played, so the run sets no record and is no one's daily result. */
  isGroupPlay?: boolean;
  /** A measurement, which sets no record, cannot be undone or resumed, and is no daily result. */
  isFormal?: boolean;
}

/** A run's standing in a gradebook. */
export interface Grade {
  /** From 0 to 100. */
  score: number;
  isComplete: boolean;
}

/** Undefined while a run has earned nothing. A game that gives no grade has full marks for a win. */
export function gradeOf({ endedAt, progress }: Run, report: Report): Grade | undefined {
  const isWon = endedAt !== null && progress > 0 && !report.failed && !report.isUnfinished;
  const share = report.grade ?? (endedAt === null ? undefined : +isWon);
  if (share === undefined) return undefined;
  // Only a run that lacks nothing is rounded to full marks.
  const score = share < 1 ? Math.min(99, Math.round(100 * share)) : 100;
  return { score, isComplete: isWon || score === 100 };
}

/** An event of the game's own. Its detail gains `game`, `elementId` and `series`. */
export type OwnEvent = [type: string, detail: object];

export interface Timer<Action> {
  at: number;
  action: Action;
}

/** All that a game supplies besides its drawing. Every function is pure. */
export interface Rules<State extends Run, Action> {
  game: GameDefinition;
  deal(deal: Deal<State['setup']>): State;
  /** Plain JSON for the next deal. `isNext` where the player goes on, and does not start over. */
  carry?(previous: State, setup: State['setup'], isNext: boolean): unknown;
  /** For progress that outlasts a visit: what is `stored` at the game's place, with this run's added. */
  keep?(state: State, stored: unknown): unknown;
  /** What a deal is given of that, as `carried`. By default all of it. */
  takeUp?(stored: unknown, setup: State['setup']): unknown;
  /** Returns the very same object for an illegal action. */
  reduce(state: State, action: Stamped<Action | Pause>): State;
  /** The one action that is due next, if any. */
  timer?(state: State): Timer<Action> | undefined;
  report(state: State): Report;
  /** For `replay`: the options that a setup stands for, where it does not name them itself. */
  optionsOf?(setup: State['setup']): object;
  /** What a move tells the page, before the events that all games have. */
  events?(before: State, after: State): OwnEvent[];
}

export const newRun = <GameSetup extends Setup>({
  setup,
  entropy,
}: Deal<GameSetup>): Run<GameSetup> => ({
  setup,
  source: setup.seed ?? entropy,
  startedAt: null,
  endedAt: null,
  progress: 0,
  mistakes: 0,
});

/** A run from its deal up to some moment. */
export interface RunLog<GameSetup, Action> {
  deal: Deal<GameSetup>;
  moves: Stamped<Action | Pause>[];
  /** The run's clock at that moment. */
  at: number;
}

export function replay<State extends Run, Action>(
  rules: Rules<State, Action>,
  { deal, moves }: Omit<RunLog<State['setup'], Action>, 'at'>,
) {
  return fold(moves, rules.deal(deal), (state, move) => rules.reduce(state, move));
}

export const isPlaying = (run: Run) => run.startedAt !== null && run.endedAt === null;

/** Active time since the run's first action, in whole milliseconds. */
export const duration = (run: Run, now: number) =>
  run.startedAt === null
    ? null
    : Math.round((run.endedAt ?? run.waitingSince ?? now) - run.startedAt);
