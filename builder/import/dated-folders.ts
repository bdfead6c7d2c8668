// Photos in folders that are named by date make a daily puzzle's schedule.
import { today } from '../../src/run/seed.ts';
import { dayFields } from '../project/schedule.ts';
import type { Pair } from '../project/types.ts';
import { readDates, splitDatedName } from './dates.ts';
import { foldersOf } from './folder.ts';

/** The day of each file, from the innermost of its folders that names one. */
export function daysOfFiles(files: File[]): Map<File, Pick<Pair, 'date' | 'heading'>> {
  const names = [...new Set(files.flatMap(foldersOf))].sort(
    new Intl.Collator('en', { numeric: true }).compare,
  );
  const named = new Map(names.map((name) => [name, splitDatedName(name, today())]));
  const written = [...named.values()].flatMap((day) => day?.date ?? []);
  const { dateOf } = readDates(written, today());
  return new Map(
    files.map((file) => {
      const day = foldersOf(file)
        .map((name) => named.get(name))
        .findLast(Boolean);
      return [file, dayFields(day && { ...day, date: dateOf.get(day.date) })];
    }),
  );
}
