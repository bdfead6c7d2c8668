import type { HistoryRow } from '../../kit-rules.js';
import { CHALLENGE_NAMES, type ChallengeName } from './challenges/index.js';
import type { TestSetup } from './rules/types.js';

export type KnownRow = HistoryRow & { challenge: ChallengeName };

/** Rows of challenges from a later release stay in storage, but cannot be shown. */
export const knownRows = (rows: HistoryRow[]) =>
  rows.filter((row): row is KnownRow => CHALLENGE_NAMES.includes(row.challenge as ChallengeName));

/** A stored row's options, whatever else the field may hold. */
export const optionsOf = ({
  options,
}: {
  options?: Partial<Record<keyof TestSetup, unknown>>;
}) => ({
  pace: options?.pace === 'self' ? 'self' : undefined,
  recall: options?.recall === 'backward' ? 'backward' : undefined,
  seed: (typeof options?.seed === 'string' && options.seed) || undefined,
});

/** The scores of the same challenge and options, oldest first. */
export function trendOf(rows: KnownRow[], setup: TestSetup) {
  const options = JSON.stringify(optionsOf({ options: setup }));
  return rows
    .filter(
      (row) => row.challenge === setup.challenge && JSON.stringify(optionsOf(row)) === options,
    )
    .map(({ score }) => score)
    .reverse();
}
