import type { ReactiveController, ReactiveElement } from 'lit';
import { Sounds, type Cue } from './sounds.js';

interface SoundOptions {
  /** Whether the page asks for sound. */
  startsOn(): boolean;
  /** Whether the cover is up, the tab hidden, or the game out of the page. */
  isAway(): boolean;
}

/** The one switch for all that a game sounds or speaks. */
export class SoundSwitch implements ReactiveController {
  #host: ReactiveElement;
  #options: SoundOptions;
  #sounds = new Sounds();
  #chosen: boolean | undefined;

  constructor(host: ReactiveElement, options: SoundOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get isOn() {
    return this.#chosen ?? this.#options.startsOn();
  }

  get isAudible() {
    return this.isOn && !this.#options.isAway();
  }

  flip = () => {
    this.#chosen = !this.isOn;
    this.play('place');
    this.#host.requestUpdate();
  };

  play(cue: Cue | undefined) {
    if (cue && this.isAudible) this.#sounds.play(cue);
  }

  /** Call it during a gesture, so that sounds which follow on a timer are allowed. */
  unlock() {
    if (this.isAudible) this.#sounds.unlock();
  }

  hostUpdated() {
    if (!this.isAudible) this.#sounds.stop();
  }

  hostDisconnected() {
    this.#sounds.close();
  }
}
