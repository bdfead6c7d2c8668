// The games' keys as `cmi.suspend_data`: one JSON object, in ASCII, with as much as fits.

/** Of a platform's 4,096, one is left for the space with which the outbox sends it again. */
export const MOST_CHARACTERS = 4095;

/** The keys of docs/storage.md, the most missed first. The small ones go where `OTHERS` stands. */
const OTHERS = 'any other key';
const PRIORITY = [
  'memory_list_places',
  OTHERS,
  'memory_daily_streaks',
  'memory_saved_runs',
  'memory_daily_results',
  'memory_variant_best',
  'memory_test_history',
];

function rankOf(key: string) {
  const name = key.split(':').at(-1)!;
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

export function pack(items: Map<string, string>): string {
  const members: string[] = [];
  for (const [key, text] of [...items].sort(([a], [b]) => rankOf(a) - rankOf(b))) {
    const name = `${toAscii(key)}:`;
    const room = MOST_CHARACTERS - `{${[...members, name]}}`.length;
    const value: unknown = JSON.parse(text);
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
