import { eventsBetween, type RunEventType } from './events.js';
import { isPlaying, replay } from '../core/game.js';
import type { Deal, Pause, Rules, Run, RunLog, Stamped } from '../core/game.js';
import { Clock } from './clock.js';
import { writeRun } from './packed-run.js';
import type { Recorded, RunReporter } from './run-reporter.js';
import { createEntropy } from './seed.js';

/** An action that changed the state. */
export interface Move<State, Action> {
  before: State;
  after: State;
  action: Stamped<Action | Pause>;
  events: RunEventType[];
}

/** `opened` and `moved` are called before the render that shows it. */
export interface RunHost<State, Action> {
  mayMove(): boolean;
  /** Another run has taken the place of the last. */
  opened(): void;
  moved(move: Move<State, Action>): void;
  ownEventDetail(): object | undefined;
  /** Draws the current state before it returns. */
  render(): void;
}

/** The one path for a move: action, reduce, store the record, render, events. */
export class ReducerController<State extends Run, Action> {
  /** Starts at 0 for each run. */
  readonly clock = new Clock();
  /** Undefined until the first `deal`. */
  state!: State;
  /** Counts runs, so that one can be told from the next. */
  run = 0;
  /** Undefined until the run has ended. */
  recorded: Recorded | undefined;

  #host: RunHost<State, Action>;
  #rules: Rules<State, Action>;
  #reporter: RunReporter<State, Action>;
  #deal!: Deal<State['setup']>;
  #moves: Stamped<Action | Pause>[] = [];
  #isDisowned = false;
  #queue: (() => void)[] = [];

  constructor(
    host: RunHost<State, Action>,
    rules: Rules<State, Action>,
    reporter: RunReporter<State, Action>,
  ) {
    this.#host = host;
    this.#rules = rules;
    this.#reporter = reporter;
  }

  get report() {
    return this.#rules.report(this.state);
  }

  /** Tells this run from every other, in any tab. */
  get entropy() {
    return this.#deal.entropy;
  }

  /** The run's clock, in whole milliseconds. */
  get time() {
    return Math.round(this.clock.now());
  }

  /** A copy of the run as it stands, which `reopen` takes. */
  get log(): RunLog<State['setup'], Action> {
    return { deal: this.#deal, moves: [...this.#moves], at: this.time };
  }

  /** Starts a new run, abandoning the one in progress. */
  deal(setup: State['setup'], isNext = false, stored?: unknown) {
    this.#inTurn(() => {
      const carried = stored ?? (this.state && this.#rules.carry?.(this.state, setup, isNext));
      this.#open({ deal: { setup, entropy: createEntropy(), carried }, moves: [], at: 0 });
    });
  }

  /** Goes on with an earlier run, as after a pause. One whose end was told must start again. */
  reopen({ deal, moves, at }: RunLog<State['setup'], Action>, { startsAgain = false } = {}) {
    this.#inTurn(() => {
      this.#open({ deal, moves: [...moves, { type: 'pause', at }], at });
      if (startsAgain) {
        this.#reporter.tell('game-start', this.#reporter.describe('game-start', this.state, at));
      }
    });
  }

  /** The run's end is another page's to tell, so the next run replaces it without an event. */
  disown() {
    this.#isDisowned = true;
  }

  dispatch(action: Action | Pause) {
    if (this.state) this.#inTurn(() => this.#apply({ ...action, at: this.time }));
  }

  /** What a listener asks for waits for the current action's events. */
  #inTurn(step: () => void) {
    if (this.#queue.push(step) > 1) return;
    try {
      for (const queued of this.#queue) queued();
    } finally {
      this.#queue = [];
    }
  }

  #open(log: RunLog<State['setup'], Action>) {
    const before: State | undefined = this.state;
    const end =
      before &&
      isPlaying(before) &&
      !this.#isDisowned &&
      this.#reporter.describe('game-end', before, this.time);
    this.#isDisowned = false;
    this.run++;
    this.recorded = undefined;
    this.#deal = log.deal;
    this.#moves = log.moves;
    this.clock.set(log.at);
    this.#setState(replay(this.#rules, log));
    this.#host.opened();
    // The first deal is made on the way to the first render.
    if (before) this.#host.render();
    if (end) this.#reporter.tell('game-end', end);
  }

  #apply(action: Stamped<Action | Pause>) {
    const reporter = this.#reporter;
    const before = this.state;
    const after = this.#rules.reduce(before, action);
    if (after === before || !this.#host.mayMove()) return;
    this.#moves.push(action);
    this.#setState(after);

    const events = eventsBetween(before, after);
    // `game-end` comes last, so it alone tells of the new record.
    const details = events.map((type) => {
      if (type !== 'game-end') return reporter.describe(type, after, action.at);
      this.recorded = reporter.record(after);
      const detail = reporter.describe(type, after, action.at, this.recorded);
      return { ...detail, run: writeRun(detail.game, this.log, detail.score) };
    });
    this.#host.moved({ before, after, action, events });
    this.#host.render();

    if (events.length) reporter.view(before, action.at);
    for (const [type, detail] of this.#rules.events?.(before, after) ?? []) {
      reporter.tellOwn([type, { ...detail, ...this.#host.ownEventDetail() }]);
    }
    if (this.recorded?.saved === false) reporter.storageFailed();
    events.forEach((type, index) => reporter.tell(type, details[index]!));
  }

  #setState(state: State) {
    this.state = state;
    this.clock.setAlarm(this.#ring, this.#rules.timer?.(state)?.at);
  }

  #ring = () => this.dispatch(this.#rules.timer!(this.state)!.action);
}
