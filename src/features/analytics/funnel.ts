import { isAllowed } from '../../page/consent.js';
import type { Settings } from '../../page/settings.js';
import type { GameEventDetail } from '../../run/events.js';
import { TRACKERS, type Step, type TrackerName } from './names.js';
import { send } from './senders.js';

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
  #heldView: GameEventDetail | undefined;

  constructor(settings: () => Settings) {
    this.#settings = settings;
  }

  step(step: Step, detail: GameEventDetail) {
    const { trackers, track } = this.#settings();
    const isOpen = trackers.length > 0 && isAllowed('analytics');
    if (step === 'view') this.#heldView = isOpen ? undefined : { ...detail };
    if (step === 'start') this.isStartHeld = !isOpen;
    if (!isOpen || (step === 'end' && this.isStartHeld)) return;
    if (step === 'start' && this.#heldView) this.step('view', this.#heldView);
    if (track.split(' ').includes(step)) send(trackers as TrackerName[], `game_${step}`, detail);
  }
}
