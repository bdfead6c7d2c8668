// The lab runs that were finished outside a sitting, kept for as long as the tab.
import type { GameRecords } from '../../kit.js';
import { TASK_NAMES, taskOf, type TaskName } from './practical/tasks.js';
import { packTrials, unpackTrials } from './rules/packed-trials.js';
import type { State, Trial } from './rules/types.js';

export interface LabRun {
  task: TaskName;
  /** When it ended, in milliseconds since 1970. */
  at: number;
  trials: Trial[];
}

export const listOf = (kept: unknown): unknown[] => (Array.isArray(kept) ? kept : []);

/** The latest first. */
export const labRunsIn = (records: GameRecords): LabRun[] =>
  listOf(records.kept).flatMap((value) => {
    const { task, at, trials } = Object(value);
    const isSound = TASK_NAMES.includes(task) && +new Date(at) === at && typeof trials === 'string';
    const unpacked = isSound ? unpackTrials(trials) : [];
    return unpacked.length ? { task, at, trials: unpacked } : [];
  });

export function keepLabRun(records: GameRecords, { setup, trials }: State) {
  const task = taskOf(setup.challenge, setup.recall);
  const run = { task, at: +new Date(), trials: packTrials(trials) };
  const isOther = (other: unknown) => JSON.stringify(other) !== JSON.stringify(run);
  records.keep((kept) => [run, ...listOf(kept).filter(isOther)]);
}
