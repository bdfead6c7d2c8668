import type { ReactiveController, ReactiveElement } from 'lit';
import { languageOf } from '../../languages/page-language.js';
import { warnOnce } from '../../page/dom.js';
import type { Face } from '../faces.js';
import type { Files } from './files.js';
import { playRecording } from './recording.js';
import { Speech } from './speech.js';

type Host = ReactiveElement & { speak: boolean };

/** Long enough to be read by a player whose eyes are on the board. */
const CARDS_WHILE_TOLD = 4;

/** Lets one card be heard at a time: its recording, else with `speak` its text. */
export class Voice implements ReactiveController {
  #host: Host;
  #files: Files;
  #mayBeHeard: () => boolean;
  #speech: Speech | undefined;
  #stop: (() => void) | undefined;
  #toldOf = new Set<string>();
  #missing: { lang: string; cardsSince: number } | undefined;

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

  /** A language that has just turned out to have no voice. Each is told of once. */
  get missing() {
    return this.#missing;
  }

  say(face: Face) {
    this.stop();
    if (this.#missing && ++this.#missing.cardsSince >= CARDS_WHILE_TOLD) {
      this.#missing = undefined;
      this.#host.requestUpdate();
    }
    if (!this.#mayBeHeard()) return;
    const recording = this.#files.recordingOf(face);
    if (recording) this.#stop = playRecording(recording);
    else if (face.text && this.#host.speak) {
      this.#stop = this.#speech?.say(face.text, face.lang || languageOf(this.#host) || 'en');
    }
  }

  stop() {
    this.#stop?.();
    this.#stop = undefined;
  }

  hostUpdated() {
    if (this.#host.speak) this.#speech ??= new Speech(this.#tellOfSilence);
    if (!this.#mayBeHeard()) this.stop();
  }

  hostDisconnected() {
    this.stop();
  }

  #tellOfSilence = (lang: string) => {
    if (this.#toldOf.has(lang)) return;
    this.#toldOf.add(lang);
    this.#missing = { lang, cardsSince: 0 };
    warnOnce(
      this,
      `speak: this device has no voice for lang="${lang}", so those cards stay silent.`,
    );
    this.#host.requestUpdate();
  };
}
