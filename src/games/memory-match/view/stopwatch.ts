import type { ReactiveController, ReactiveElement } from 'lit';
import { duration, isPlaying, type Clock, type Translator } from '../../../kit.js';
import type { State } from '../rules/state.js';
import { formatTime } from './time.js';

interface Reading {
  state: State;
  clock: Clock;
  t: Pick<Translator<never>, 'number'>;
}

/** Writes the time to its own node each second, so that the board is not rendered again. */
export class Stopwatch implements ReactiveController {
  #host: ReactiveElement;
  #read: () => Reading;

  constructor(host: ReactiveElement, read: () => Reading) {
    this.#host = host;
    this.#read = read;
    host.addController(this);
  }

  hostUpdated() {
    this.#show();
  }

  #show = () => {
    const { state, clock, t } = this.#read();
    const display = this.#host.renderRoot.querySelector('.time');
    const elapsed = duration(state, clock.now()) ?? 0;
    const { timeLimit } = state.setup;
    // Rounded up, so that 0:00 is the end.
    const shown = timeLimit ? Math.max(0, timeLimit - Math.floor(elapsed / 1000)) * 1000 : elapsed;
    if (display) display.textContent = formatTime(t, shown);
    const nextSecond = (Math.floor(elapsed / 1000) + 1) * 1000;
    const ticks = display && isPlaying(state) && state.waitingSince === null;
    clock.setAlarm(this.#show, ticks ? state.startedAt! + nextSecond : undefined);
  };
}
