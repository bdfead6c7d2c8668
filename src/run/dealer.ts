import { dayOf } from '../core/days.js';
import { DAILY } from '../core/definition.js';
import { isPlaying, type Run, type RunLog } from '../core/game.js';
import type { Choices, Chosen } from './choices.js';
import type { ReducerController } from './reducer-controller.js';
import { DealDay } from './seed.js';

/** A run that is put aside, with the choices that it was set up by. */
export interface KeptRun<GameSetup, Action> {
  log: RunLog<GameSetup, Action>;
  choices: Chosen;
}

/** Decides when a new run is dealt, and keeps the one that the player's own control discarded. */
export class Dealer<State extends Run, Action, Host> {
  readonly day = new DealDay();
  /** What storage has for a deal, in place of what the run before would hand on. */
  storedFor: (setup: State['setup']) => unknown = () => undefined;

  #reducer: ReducerController<State, Action>;
  #choices: Choices<Host>;
  #setup: () => State['setup'];
  #dealt: State['setup'] | undefined;
  #discarded: KeptRun<State['setup'], Action> | undefined;

  constructor(
    reducer: ReducerController<State, Action>,
    choices: Choices<Host>,
    setup: () => State['setup'],
  ) {
    this.#reducer = reducer;
    this.#choices = choices;
    this.#setup = setup;
  }

  get canUndo() {
    return !!this.#discarded && this.#reducer.state.startedAt === null;
  }

  /** Deals where the page's options now ask for another run. */
  followPage() {
    this.#choices.dropOutdated();
    if (this.#isOutdated()) this.restartForPage();
  }

  restartForPage(day?: number) {
    this.#discarded = undefined;
    this.#deal(false, day);
  }

  /** What the options would ask for with other choices. */
  setupWith(choices: Chosen) {
    const own = this.#choices.all;
    this.#choices.all = choices;
    const setup = this.#setup();
    this.#choices.all = own;
    return setup;
  }

  restartForPlayer(isNext = false) {
    this.#putAside(this.#choices.all);
    this.#deal(isNext);
  }

  choose<Name extends keyof Host & string>(name: Name, value: Host[Name]) {
    const before = this.#choices.all;
    this.#choices.set(name, value);
    if (!this.#isOutdated()) return;
    this.#putAside(before);
    this.#deal();
  }

  undo() {
    const kept = this.canUndo && this.#discarded;
    if (kept) this.reopen(kept, { startsAgain: true });
  }

  reopen({ log, choices }: KeptRun<State['setup'], Action>, options?: { startsAgain: boolean }) {
    this.#discarded = undefined;
    this.#choices.all = choices;
    if (this.#setup().seed === DAILY) this.day.day = dayOf(log.deal.setup.seed!) ?? this.day.day;
    this.#dealt = this.#setup();
    this.#reducer.reopen(log, options);
  }

  /** A second tap discards only a run that has not begun, and the first can still be undone. */
  #putAside(choices: Chosen) {
    const { state, report, log } = this.#reducer;
    if (state.startedAt === null) return;
    const isWorthKeeping = isPlaying(state) && state.progress + state.mistakes > 0;
    this.#discarded = isWorthKeeping && !report.isFormal ? { log, choices } : undefined;
  }

  #isOutdated() {
    const setup = this.#setup();
    const names = Object.keys(setup) as (keyof typeof setup)[];
    return names.some((name) => setup[name] !== this.#dealt?.[name]);
  }

  #deal(isNext = false, day = this.day.wanted) {
    this.day.day = day;
    const asked = (this.#dealt = this.#setup());
    const setup = { ...asked, seed: asked.seed === DAILY ? this.day.date : asked.seed };
    this.#reducer.deal(setup, isNext, this.storedFor(setup));
  }
}
