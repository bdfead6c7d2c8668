import { isAllowed } from '../../page/consent.js';
import type { Settings } from '../../page/settings.js';
import type { GameEventDetail } from '../../run/events.js';
import { TRACKERS, type Step, type TrackerName } from './names.js';
import { isLoaded, send } from './senders.js';

/** A shell's trackers join those of the shells above, so that each hears of a play once. */
export function trackersOf(own: string | null | undefined, above?: Settings) {
  const named = [...(own?.split(' ') ?? []), ...(above?.trackers ?? [])];
  return own === 'none' ? [] : Object.keys(TRACKERS).filter((name) => named.includes(name));
}

/** Tells the trackers of one game's steps, so that under any consent each follows the one before. */
export class Funnel {
  /** Whether the trackers were kept from hearing that the run on the board began. */
  isStartHeld = false;

  #settings: () => Settings;
  #view: GameEventDetail | undefined;
  #toldOfView = new Set<TrackerName>();

  constructor(settings: () => Settings) {
    this.#settings = settings;
  }

  step(step: Step, detail: GameEventDetail) {
    if (step === 'view') {
      this.#view = { ...detail };
      // A tracker's script may come after the game's.
      if (document.readyState !== 'complete')
        addEventListener('load', this.#tellView, { once: true });
      return this.#tellView();
    }
    if (step === 'start') {
      this.isStartHeld = !this.#trackers.length;
      this.#tellView();
    }
    if (step !== 'end' || !this.isStartHeld) this.#tell(this.#trackers, step, detail);
  }

  /** None without consent. */
  get #trackers() {
    return isAllowed('analytics') ? (this.#settings().trackers as TrackerName[]) : [];
  }

  #tellView = () => {
    if (!this.#view) return;
    const untold = this.#trackers.filter((name) => isLoaded(name) && !this.#toldOfView.has(name));
    for (const name of untold) this.#toldOfView.add(name);
    this.#tell(untold, 'view', this.#view);
  };

  #tell(trackers: TrackerName[], step: Step, detail: GameEventDetail) {
    const { track = 'start end' } = this.#settings();
    if (track.split(' ').includes(step)) send(trackers, `game_${step}`, detail);
  }
}
