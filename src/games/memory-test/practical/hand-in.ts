// What a participant hands in: a file with every trial, and the result that its code holds.
import type { Trial } from '../rules/types.js';
import { csvText } from './csv-text.js';
import { resultCode, seriesTagOf, type Result } from './result-code.js';
import { scoreOf, TASKS, type TaskName } from './tasks.js';

/** One participant's attempt at the tasks. */
export interface Sitting {
  participant: string;
  attempt: number;
  /** When it began, in local time. */
  date: string;
  series: string | null;
  seed: string | null;
  /** In the order in which they are taken. */
  tasks: { task: TaskName; trials: Trial[] }[];
}

export const resultOf = ({ participant, attempt, series, tasks }: Sitting): Result => ({
  participant,
  attempt,
  seriesTag: seriesTagOf(series),
  scores: Object.fromEntries(tasks.map(({ task, trials }) => [task, scoreOf(trials)])),
});

/** Spaces between the items keep a program from reading them as one number, without its zeros. */
export const trialColumns = (trial: Trial) => ({
  trial: trial.trial,
  length: trial.length,
  shown: trial.shown.join(' '),
  answer: trial.answer.join(' '),
  correct: Number(trial.correct),
  first_response_ms: trial.firstResponseMs,
  response_ms: trial.responseMs,
});

export function handInFile(sitting: Sitting) {
  const { participant, attempt, date, series, seed } = sitting;
  const code = resultCode(resultOf(sitting));
  const rows = sitting.tasks.flatMap(({ task, trials }) =>
    trials.map((trial) => ({
      participant,
      attempt,
      date,
      series,
      seed,
      task,
      challenge: TASKS[task].challenge,
      protocol: 'lab',
      pace: 'timed',
      recall: TASKS[task].recall,
      ...trialColumns(trial),
      result_code: code,
    })),
  );
  return { name: `memory-test-${participant}-attempt-${attempt}.csv`, content: csvText(rows) };
}
