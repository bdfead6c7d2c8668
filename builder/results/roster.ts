// Which hand-ins are the same, which of them count, and which need a look.
import { foldCase } from '../../src/games/memory-test/practical/result-code.ts';
import { scored, TASK_NAMES } from '../../src/games/memory-test/practical/tasks.ts';
import { Refusal } from '../project/limits.ts';
import { count } from '../wording.ts';
import { LIMITS, type HandIn } from './hand-in.ts';

export const FLAGS = {
  clash: 'Another result has this code and attempt',
  series: 'From another series',
};

export interface Entry extends HandIn {
  /** From 1, in the order of arrival. */
  number: number;
  isRetake: boolean;
  counts: boolean;
  flags: string[];
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const studentOf = ({ seriesTag, participant }: HandIn) => `${seriesTag} ${foldCase(participant)}`;

const resultOf = (handIn: HandIn) =>
  JSON.stringify([studentOf(handIn), handIn.attempt, TASK_NAMES.map((it) => handIn.scores[it])]);

/** Leaves out what a spreadsheet may rewrite: the date, and three items or fewer, as one. */
const trialsOf = ({ file }: HandIn) =>
  scored(file?.trials ?? [])
    .map(({ task, trial, length, shown, correct, responseMs }) =>
      [task, trial, length > 3 ? shown : '', correct, responseMs].join(),
    )
    .sort()
    .join();

/** Adds the hand-ins that are new. A file takes the place of its own result code. */
export function merge(kept: HandIn[], arrivals: HandIn[]): HandIn[] {
  const all: HandIn[] = [];
  const firstWithResult = new Map<string, number>();
  const files = new Set<string>();
  for (const handIn of [...kept, ...arrivals]) {
    const result = resultOf(handIn);
    const at = firstWithResult.get(result);
    const file = result + trialsOf(handIn);
    if (at === undefined) firstWithResult.set(result, all.push(handIn) - 1);
    else if (!handIn.file || files.has(file)) continue;
    else if (all[at]!.file) all.push(handIn);
    else all[at] = { ...all[at]!, file: handIn.file };
    files.add(file);
  }
  if (all.length <= LIMITS.handIns) return all;
  throw new Refusal(
    `That would make over ${count(LIMITS.handIns)} hand-ins, so none was added. Take one class at a time.`,
  );
}

/** Every hand-in with its standing, by participant. The class's series is the commonest. */
export function rosterOf(handIns: HandIn[]): Entry[] {
  const coded = handIns.filter(({ participant, isLeftOut }) => participant && !isLeftOut);
  const bySeries = [...groupBy(coded, ({ seriesTag }) => seriesTag)];
  const [classTag] = bySeries.sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  const byStudent = groupBy(coded, studentOf);

  const entries = handIns.map((handIn, at) => {
    const { participant, attempt, seriesTag, isLeftOut } = handIn;
    const others = (byStudent.get(studentOf(handIn)) ?? []).filter((other) => other !== handIn);
    const isRetake = others.some((other) => other.attempt < attempt);
    const flags = [
      others.some((other) => other.attempt === attempt) && FLAGS.clash,
      !!participant && !!classTag && seriesTag !== classTag && FLAGS.series,
    ].filter((flag) => flag !== false);
    return { ...handIn, number: at + 1, isRetake, counts: !isRetake && !isLeftOut, flags };
  });
  const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'accent' });
  return entries.sort((a, b) => compare(a.participant, b.participant) || a.attempt - b.attempt);
}
