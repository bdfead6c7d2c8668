import type { ReactiveController, ReactiveElement } from 'lit';
import { languageOf } from '../../languages/page-language.js';
import type { Face } from '../faces.js';
import type { Files } from './files.js';
import { playRecording } from './recording.js';
import { Speech } from './speech.js';

type Host = ReactiveElement & { speak: boolean };

/** Lets one card be heard at a time: its recording, else with `speak` its text. */
export class Voice implements ReactiveController {
  #host: Host;
  #files: Files;
  #mayBeHeard: () => boolean;
  #speech: Speech | undefined;
  #stop: (() => void) | undefined;

  constructor(host: Host, files: Files, mayBeHeard: () => boolean) {
    this.#host = host;
    this.#files = files;
    this.#mayBeHeard = mayBeHeard;
    host.addController(this);
  }

  /** Whether the latest card was given a voice. */
  get hasSounded() {
    return !!this.#stop;
  }

  say(face: Face) {
    this.stop();
    if (!this.#mayBeHeard()) return;
    const recording = this.#files.recordingOf(face);
    if (recording) this.#stop = playRecording(recording);
    else if (face.text && this.#host.speak) {
      this.#stop = this.#speech?.say(face.text, face.lang || languageOf(this.#host));
    }
  }

  stop() {
    this.#stop?.();
    this.#stop = undefined;
  }

  hostUpdated() {
    if (this.#host.speak) this.#speech ??= new Speech();
    if (!this.#mayBeHeard()) this.stop();
  }

  hostDisconnected() {
    this.stop();
  }
}
