// The sittings that a browser keeps for a practical, and where the one in hand has got to.
import type { GameRecords } from '../../../kit.js';
import { CHALLENGES } from '../challenges/index.js';
import { localTime } from '../csv.js';
import { listOf } from '../lab-runs.js';
import { packTrials, unpackTrials } from '../rules/packed-trials.js';
import type { State, TestSetup } from '../rules/types.js';
import type { Sitting } from './hand-in.js';
import { balancedOrder } from './order.js';
import { foldCase } from './result-code.js';
import { isTaskOver, TASK_NAMES, taskOf, TASKS, type TaskName } from './tasks.js';

/** On one shared computer. The oldest make way. */
const MOST_SITTINGS = 200;

/** A sitting as it is stored, in a list with the latest first. */
interface Saved {
  participant: string;
  attempt: number;
  date: string;
  seed: string | null;
  /** Each task's packed trials, in the order in which the tasks are taken. */
  tasks: Partial<Record<TaskName, string>>;
  /** How often the next trial was shown and not answered. Each showing has other items. */
  interruptions: number;
  /** The participant has made way for the next. */
  hasLeft?: boolean;
}

export interface Practical {
  tasks: TaskName[];
  isBalanced: boolean;
  series: string | null;
}

function isSaved(value: unknown): value is Saved {
  const { participant, attempt, date, seed, tasks, interruptions } = Object(value) as Saved;
  const isTask = ([task, trials]: [string, unknown]) =>
    TASK_NAMES.includes(task as TaskName) && typeof trials === 'string';
  return (
    [participant, date, seed ?? ''].every((text) => typeof text === 'string') &&
    [attempt, interruptions].every(Number.isInteger) &&
    !!tasks &&
    Object.entries(tasks).every(isTask)
  );
}

const titleOf = ({ participant, attempt }: Saved) => `${foldCase(participant)}/${attempt}`;

const tasksOf = ({ tasks }: Saved) =>
  (Object.keys(tasks) as TaskName[]).map((task) => ({ task, trials: unpackTrials(tasks[task]!) }));

const isDone = ({ task, trials }: Sitting['tasks'][number]) =>
  isTaskOver(trials, CHALLENGES[TASKS[task].challenge].longestInLab!);

export class Sittings {
  #records: GameRecords;
  #practical: () => Practical;
  /** The stored sitting as this tab last wrote or took it up. Any other is another tab's work. */
  #known: string | undefined;
  #dealtFrom: string | undefined;
  #deals = 0;
  #wasWritten = true;
  #setup: Partial<TestSetup> = { challenge: null };

  constructor(records: GameRecords, practical: () => Practical) {
    this.#records = records;
    this.#practical = practical;
  }

  /** The run to deal. It stays the same while this tab plays it. */
  get setup() {
    if (JSON.stringify(this.#inHand) !== this.#known) this.catchUp();
    return this.#setup;
  }

  get outlastsPage() {
    return this.#wasWritten && this.#records.outlastsPage;
  }

  get current() {
    const saved = this.#inHand;
    return saved && this.#open(saved);
  }

  /** The participant's other finished attempts, first to last. */
  get otherAttempts() {
    const saved = this.#inHand;
    return this.#attemptsOf(saved?.participant ?? '')
      .filter(({ attempt }) => attempt !== saved?.attempt)
      .map((other) => this.#open(other))
      .filter(({ tasks }) => tasks.every(isDone));
  }

  /** Sets up the next trial of what is stored. False where that is the run that was dealt. */
  catchUp() {
    const saved = this.#inHand;
    this.#known = JSON.stringify(saved);
    if (this.#known === this.#dealtFrom) return false;
    this.#dealtFrom = this.#known;
    this.#setup = saved ? this.#setupOf(saved) : { challenge: null };
    return true;
  }

  /** Goes on with the participant's unfinished attempt, or begins their next. */
  enter(participant: string, seed: string | null) {
    const { tasks, isBalanced } = this.#practical();
    const last = this.#attemptsOf(participant).at(-1);
    const order = isBalanced ? balancedOrder(tasks, participant) : tasks;
    const fresh = {
      participant: last?.participant ?? participant,
      attempt: (last?.attempt ?? 0) + 1,
      date: localTime(new Date()),
      seed,
      tasks: Object.fromEntries(order.map((task) => [task, ''])),
      interruptions: 0,
    };
    const goesOn = last && this.#hasTheTasks(last) && !tasksOf(last).every(isDone);
    this.#write(goesOn ? { ...last, hasLeft: undefined } : fresh);
    this.catchUp();
  }

  leave() {
    const saved = this.#inHand;
    if (saved) this.#write({ ...saved, hasLeft: true });
    this.catchUp();
  }

  save({ setup, phase, trials, interruptions }: State) {
    const saved = this.#inHand;
    if (!saved || JSON.stringify(saved) !== this.#known) return;
    const isOnShow = phase === 'showing' || phase === 'recall';
    const next = {
      ...saved,
      tasks: { ...saved.tasks, [taskOf(setup.challenge, setup.recall)!]: packTrials(trials) },
      interruptions: interruptions + Number(isOnShow),
    };
    if (JSON.stringify(next) !== this.#known) this.#write(next);
    this.#known = JSON.stringify(next);
  }

  get #all() {
    return listOf(this.#records.kept).filter(isSaved);
  }

  get #inHand() {
    const [latest] = this.#all;
    return latest && !latest.hasLeft && this.#hasTheTasks(latest) ? latest : undefined;
  }

  #hasTheTasks({ tasks }: Saved) {
    return `${Object.keys(tasks).sort()}` === `${[...this.#practical().tasks].sort()}`;
  }

  #attemptsOf(participant: string) {
    const isTheirs = (saved: Saved) => foldCase(saved.participant) === foldCase(participant);
    return this.#all.filter(isTheirs).sort((a, b) => a.attempt - b.attempt);
  }

  #open(saved: Saved): Sitting {
    const { participant, attempt, date, seed } = saved;
    const { series } = this.#practical();
    return { participant, attempt, date, seed, series, tasks: tasksOf(saved) };
  }

  /** A finished sitting deals its last task, which is then over from the start. */
  #setupOf(saved: Saved): Partial<TestSetup> {
    const tasks = tasksOf(saved);
    const tasksBefore = Math.min(tasks.filter(isDone).length, tasks.length - 1);
    const { task } = tasks[tasksBefore]!;
    return {
      ...TASKS[task],
      seed: saved.seed,
      sittingDeal: ++this.#deals,
      tasksBefore,
      taskCount: tasks.length,
      earlierTrials: saved.tasks[task],
      earlierInterruptions: saved.interruptions,
    };
  }

  #write(saved: Saved) {
    const isOther = (other: unknown) => !isSaved(other) || titleOf(other) !== titleOf(saved);
    this.#wasWritten = this.#records.keep((kept) =>
      [saved, ...listOf(kept).filter(isOther)].slice(0, MOST_SITTINGS),
    );
  }
}
