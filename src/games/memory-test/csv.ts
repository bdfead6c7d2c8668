// The files that a player can save outside a sitting.
import { CHALLENGES } from './challenges/index.js';
import { optionsOf, type KnownRow } from './history.js';
import { csvText, type CsvFile, type CsvRow } from './practical/csv-text.js';
import { trialColumns } from './practical/hand-in.js';
import type { TestSetup, Trial } from './rules/types.js';

const toFile = (name: string, rows: CsvRow[]): CsvFile => ({
  name: `memory-test-${name}.csv`,
  content: csvText(rows),
});

/** As `yyyy-mm-dd hh:mm:ss`: Excel takes an ISO time, with its T and Z, for text. */
export function localTime(date: Date) {
  const padded = (...parts: number[]) => parts.map((part) => `${part}`.padStart(2, '0'));
  const day = padded(date.getFullYear(), date.getMonth() + 1, date.getDate());
  const time = padded(date.getHours(), date.getMinutes(), date.getSeconds());
  return `${day.join('-')} ${time.join(':')}`;
}

export const historyFile = (rows: KnownRow[]) =>
  toFile(
    'history',
    rows.map((row) => {
      const { at, challenge, score } = row;
      const { pace = 'timed', recall = 'forward' } = optionsOf(row);
      const date = new Date(at);
      return {
        when: date.toISOString(),
        challenge,
        score,
        unit: CHALLENGES[challenge].unit,
        pace,
        recall,
        local_time: localTime(date),
      };
    }),
  );

export function trialsFile(
  {
    challenge,
    protocol,
    pace,
    recall,
  }: Pick<TestSetup, 'challenge' | 'protocol' | 'pace' | 'recall'>,
  trials: Trial[],
) {
  const direction = protocol === 'lab' || recall === 'backward' ? `-${recall}` : '';
  const rows = trials.map((trial) => ({
    challenge,
    protocol,
    pace,
    recall,
    ...trialColumns(trial),
  }));
  return toFile(`${challenge}${direction}-trials`, rows);
}
