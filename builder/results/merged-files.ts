// The class as two tables to download.
import { csvText, type CsvRow } from '../../src/games/memory-test/practical/csv-text.ts';
import {
  isParticipantCode,
  resultCode,
} from '../../src/games/memory-test/practical/result-code.ts';
import { TASK_NAMES, TASKS } from '../../src/games/memory-test/practical/tasks.ts';
import type { Entry } from './roster.ts';

const codeOf = (entry: Entry) => (isParticipantCode(entry.participant) ? resultCode(entry) : null);

/** One row for each entry that counts. */
export function studentsFile(roster: Entry[]) {
  const entries = roster.filter(({ counts }) => counts);
  const tasks = TASK_NAMES.filter((task) => entries.some(({ scores }) => scores[task]));
  const rowOf = (entry: Entry) => {
    const row: CsvRow = { participant: entry.participant, attempt: entry.attempt };
    for (const task of tasks) {
      const column = task.replaceAll('-', '_');
      row[column] = entry.scores[task]?.span ?? null;
      row[`${column}_correct`] = entry.scores[task]?.correctTrials ?? null;
    }
    return { ...row, flags: entry.flags.join('. '), result_code: codeOf(entry) };
  };
  return csvText(entries.map(rowOf));
}

/** One row for each trial of every file, with a student's own columns, so that it reads again. */
export function trialsFile(roster: Entry[]) {
  const rowsOf = (entry: Entry): CsvRow[] => {
    const { participant, attempt, file } = entry;
    const code = codeOf(entry);
    return (file?.trials ?? []).map((trial) => ({
      participant,
      attempt,
      date: file!.date,
      series: file!.series,
      seed: file!.seed,
      task: trial.task,
      challenge: TASKS[trial.task].challenge,
      protocol: 'lab',
      pace: 'timed',
      recall: TASKS[trial.task].recall,
      trial: trial.trial,
      length: trial.length,
      shown: trial.shown,
      answer: trial.answer,
      correct: Number(trial.correct),
      first_response_ms: trial.firstResponseMs,
      response_ms: trial.responseMs,
      result_code: code,
      hand_in: entry.number,
      counted: Number(entry.counts),
    }));
  };
  return csvText(roster.flatMap(rowsOf));
}
