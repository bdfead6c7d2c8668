// The games' keys as `cmi.suspend_data`: one JSON object, in ASCII, with as much as fits.

import { ENTRY_LENGTH } from '../../src/games/memory-quiz/rules/progress.ts';
import { isFields } from '../../src/storage/stored-key.ts';

/** Of a platform's 4,096, one is left for the space with which the outbox sends it again. */
export const MOST_CHARACTERS = 4095;

/** The longest list of which the quiz keeps every pair, with room for the key around them. */
export const MOST_QUIZ_PAIRS = 480;

const PROGRESS = 'memory_progress';

/** The keys of docs/storage.md, the most missed first. The small ones go where `OTHERS` stands. */
const OTHERS = 'any other key';
const PRIORITY = [
  PROGRESS,
  'memory_list_places',
  OTHERS,
  'memory_daily_streaks',
  'memory_saved_runs',
  'memory_daily_recent',
  'memory_daily_days',
  'memory_daily_results',
  'memory_variant_best',
  'memory_test_history',
];

const withoutNamespace = (key: string) => key.split(':').at(-1)!;

function rankOf(key: string) {
  const name = withoutNamespace(key);
  return PRIORITY.indexOf(PRIORITY.includes(name) ? name : OTHERS);
}

const toAscii = (value: unknown) =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A list's rows are the latest first, and each can be dropped without harm to the rest. */
function rowsWithin(rows: unknown[], room: number) {
  let length = '[]'.length - ','.length;
  const end = rows.findIndex((row) => (length += toAscii(row).length + ','.length) > room);
  return end < 0 ? rows : rows.slice(0, end);
}

/** What a game keeps, less what it misses least. The same where nothing more can go. */
function shortened(kept: unknown, excess: number) {
  // The quiz's pairs and a practical's sittings, the latest first.
  if (typeof kept === 'string')
    return kept.slice(0, -ENTRY_LENGTH * Math.ceil(excess / ENTRY_LENGTH));
  if (Array.isArray(kept)) return kept.length > 1 ? kept.slice(0, -1) : kept;
  if (!isFields(kept)) return kept;
  // Without its pairs' ids, Memory Match's list still opens by position.
  const spare = ['others', 'ids'].find((name) => kept[name] !== undefined);
  return spare ? { ...kept, [spare]: undefined } : kept;
}

/** Progress is cut down rather than dropped: Memory Match's first, since it loses no learning by it. */
function progressWithin(rows: { kept: unknown }[], room: number) {
  for (const row of [...rows].sort((a, b) => +isFields(b.kept) - +isFields(a.kept))) {
    for (let excess; (excess = toAscii(rows).length - room) > 0;) {
      const before = row.kept;
      row.kept = shortened(before, excess);
      if (row.kept === before) break;
    }
  }
  return rows;
}

export function pack(items: Map<string, string>): string {
  const members: string[] = [];
  for (const [key, text] of [...items].sort(([a], [b]) => rankOf(a) - rankOf(b))) {
    const name = `${toAscii(key)}:`;
    const room = MOST_CHARACTERS - `{${[...members, name]}}`.length;
    const parsed = JSON.parse(text);
    const value: unknown =
      withoutNamespace(key) === PROGRESS ? progressWithin(parsed, room) : parsed;
    const written = toAscii(Array.isArray(value) ? rowsWithin(value, room) : value);
    if (written !== '[]' && written.length <= room) members.push(name + written);
  }
  return `{${members}}`;
}

/** Empty for a first launch, and for what another package left. */
export function unpack(text: string): Map<string, string> {
  try {
    const entries = Object.entries(JSON.parse(text));
    return new Map(entries.map(([key, value]) => [key, JSON.stringify(value)]));
  } catch {
    return new Map();
  }
}
