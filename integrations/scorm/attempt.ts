import type { Grade } from '../../src/core/game.ts';
import type { Outbox } from './outbox.ts';
import type { Platform } from './platform.ts';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';

/** As `HHHH:MM:SS.SS`. */
export function timespan(ms: number): string {
  const hours = String(Math.floor(ms / 3_600_000)).padStart(4, '0');
  return hours + new Date(ms).toISOString().slice(13, 22);
}

function millisecondsOf(timespan: string) {
  const [hours = 0, minutes = 0, seconds = 0] = timespan.split(':').map(Number);
  return 1000 * (3600 * hours + 60 * minutes + seconds) || 0;
}

/** The learner's standing on the platform. It only ever rises, across launches too. */
export class Attempt {
  #platform: Platform;
  #outbox: Outbox;
  #elapsed: () => number;
  #timeAtLaunch: number;
  #best: Grade;
  /** What this launch has earned, by the platform's name for it. */
  #earned = new Map<string, string>();

  constructor(platform: Platform, outbox: Outbox, elapsed: () => number) {
    this.#platform = platform;
    this.#outbox = outbox;
    this.#elapsed = elapsed;
    this.#timeAtLaunch = this.#totalTime;
    this.#best = {
      score: Number(platform.get(SCORE)) || 0,
      isComplete: ['completed', 'passed'].includes(platform.get(STATUS)),
    };
    // Moodle marks an activity completed if it finishes as "not attempted".
    if (!this.#best.isComplete) outbox.put(STATUS, 'incomplete');
    // Without this, the next launch gets no `cmi.suspend_data`.
    outbox.put('cmi.core.exit', 'suspend');
  }

  get mark() {
    return this.#best.score;
  }

  /** A preview accepts every call, and need keep none. Moodle does keep a review's score. */
  get isRecorded() {
    const isPreview = this.#platform.get('cmi.core.lesson_mode') === 'browse';
    return !isPreview && [SCORE, STATUS].every((name) => this.#outbox.hasDelivered(name));
  }

  /** Moodle keeps the last score that it is sent, not the highest. */
  raise({ score, isComplete }: Grade) {
    // A range is optional in SCORM 1.2, so its refusal loses nothing.
    this.#platform.set('cmi.core.score.min', '0');
    this.#platform.set('cmi.core.score.max', '100');
    this.#best.score = Math.max(this.#best.score, score);
    this.#earn(SCORE, String(this.#best.score));
    if (isComplete && !this.#best.isComplete) this.#earn(STATUS, 'completed');
    this.#best.isComplete ||= isComplete;
  }

  /** A connection can be dead while the browser and the platform both say that all is well. */
  repeatEarned() {
    for (const [name, value] of this.#earned) this.#outbox.repeat(name, value);
  }

  /** Less what the platform has added up already, where Back has brought a finished page back. */
  tellTime() {
    const counted = Math.max(0, this.#totalTime - this.#timeAtLaunch);
    this.#platform.set('cmi.core.session_time', timespan(Math.max(0, this.#elapsed() - counted)));
  }

  get #totalTime() {
    return millisecondsOf(this.#platform.get('cmi.core.total_time'));
  }

  #earn(name: string, value: string) {
    this.#earned.set(name, value);
    this.#outbox.put(name, value);
  }
}
