// Photos in folders that are named by date make a daily puzzle's schedule.
import { today } from '../../src/run/seed.ts';
import { dayFields } from '../project/schedule.ts';
import type { Pair } from '../project/types.ts';
import { readDates, splitDatedName } from './dates.ts';
import { foldersOf } from './folder.ts';

/** The innermost folder that names a day, or else several that do together, as in "2027/01/14". */
function dayIn(folders: string[]) {
  const together = folders
    .map((_, at) => folders.slice(at).join(' '))
    .filter((path) => /\d{4}/.test(path));
  return [...folders.toReversed(), ...together]
    .map((name) => splitDatedName(name, today()))
    .find(Boolean);
}

export function daysOfFiles(files: File[]): Map<File, Pick<Pair, 'date' | 'heading'>> {
  const pathOf = (file: File) => foldersOf(file).join('/');
  const paths = [...new Set(files.map(pathOf))].sort(
    new Intl.Collator('en', { numeric: true }).compare,
  );
  const days = new Map(paths.map((path) => [path, dayIn(path.split('/'))]));
  const written = [...days.values()].flatMap((day) => day?.date ?? []);
  const { dateOf } = readDates(written, today());
  return new Map(
    files.map((file) => {
      const day = days.get(pathOf(file));
      return [file, dayFields(day && { ...day, date: dateOf.get(day.date) })];
    }),
  );
}
