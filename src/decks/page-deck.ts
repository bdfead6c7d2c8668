import { today } from '../run/seed.js';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameErrorDetail } from '../run/events.js';
import { givenOptions } from '../page/attributes.js';
import { warnOnce } from '../page/dom.js';
import type { Clock } from '../run/clock.js';
import { Files } from './media/files.js';
import { Voice } from './media/voice.js';
import type { Face } from './faces.js';
import { DeckSource } from './source.js';

type Host = ReactiveElement & { deck: unknown; notes: boolean; speak: boolean; sound: boolean };

interface Game {
  clock: Clock;
  /** The day whose deck is wanted. By default, today. */
  day?(): number;
  isAudible(): boolean;
  report(code: GameErrorDetail['code'], message: string): void;
  /** As in the game's definition. */
  asksQuestions?: boolean;
}

/** All that the page's own deck keeps outside a run: its pairs, its files and its voice. */
export class PageDeck implements ReactiveController {
  readonly source: DeckSource;
  readonly files: Files;
  readonly voice: Voice;
  #host: Host;

  constructor(host: Host, { clock, day = today, isAudible, report, asksQuestions = false }: Game) {
    this.#host = host;
    this.source = new DeckSource(
      host,
      day,
      ({ code, message }) => report(code, message),
      asksQuestions,
    );
    this.files = new Files(host, clock);
    this.voice = new Voice(host, this.files, () => isAudible() && clock.running);
    host.addController(this);
  }

  get hasVoices() {
    const checked = this.source.current;
    return !!checked && (this.#host.speak || !!checked.hasRecordings);
  }

  dealt(faces: Face[]) {
    this.voice.stop();
    this.files.hold(faces);
  }

  hostUpdated() {
    if (givenOptions(this.#host).sound === false && this.hasVoices) {
      warnOnce(this.#host, 'sound="off" overrides speak and the deck\'s recordings.');
    }
  }
}
