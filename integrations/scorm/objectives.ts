import { range } from '../../src/core/list.ts';
import type { Outbox } from './outbox.ts';
import type { Platform } from './platform.ts';

export interface Objective {
  status: 'completed' | 'passed' | 'failed';
  /** From 0 to 100. */
  score: number;
}

/** The parts of an activity that a platform's report lists by name, such as words or tasks. */
export class Objectives {
  #platform: Platform;
  #outbox: Outbox;
  #ids: string[] | undefined;

  constructor(platform: Platform, outbox: Outbox) {
    this.#platform = platform;
    this.#outbox = outbox;
  }

  /** The latest score under this id, from any launch. */
  scoreOf(id: string): number | undefined {
    const index = this.#known.indexOf(id);
    const score = index < 0 ? '' : this.#platform.get(`cmi.objectives.${index}.score.raw`);
    return score ? Number(score) : undefined;
  }

  /** An id is under 255 characters from `!` to `~`, and the same for every learner. */
  report(id: string, { status, score }: Objective) {
    const isNew = !this.#known.includes(id);
    if (isNew) this.#known.push(id);
    const name = `cmi.objectives.${this.#known.indexOf(id)}`;
    if (isNew) this.#outbox.put(`${name}.id`, id);
    this.#outbox.put(`${name}.status`, status);
    this.#outbox.put(`${name}.score.raw`, String(score));
  }

  /** Read at the first need, since objectives are optional in SCORM 1.2. Indexes leave no gap. */
  get #known() {
    const get = (name: string) => this.#platform.get(`cmi.objectives.${name}`);
    return (this.#ids ??= range(Number(get('_count')) || 0).map((index) => get(`${index}.id`)));
  }
}
