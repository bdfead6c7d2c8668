// Standings as they are stored: a text with an entry for each pair, the latest answered first.
// An entry is the pair's id, then its stage and the day that it is due in three digits of base 64.
import { ID_DIGITS as DIGITS, PAIR_ID_LENGTH as ID_LENGTH } from '../../../decks/pair-ids.js';
import { clamp } from '../../../kit-rules.js';
import { WAITS, type Standing, type Standings } from './schedule.js';

export const ENTRY_LENGTH = ID_LENGTH + 3;
/** The longest list, and some pairs that an edit took out and may put back. */
const MOST_ENTRIES = 2500;
/** 1 January 2020. Fifteen bits count from there to the year 2109. */
const FIRST_DAY = 18_262;
const DAYS = 2 ** 15;

function encode({ stage, due }: Standing) {
  const bits = stage * DAYS + clamp(due - FIRST_DAY, 0, DAYS - 1);
  return DIGITS[bits >> 12]! + DIGITS[(bits >> 6) & 63] + DIGITS[bits & 63];
}

function decode(progress: string, entry: number): Standing | undefined {
  const digit = (place: number) => DIGITS.indexOf(progress[entry + ID_LENGTH + place] ?? '?');
  const bits = (digit(0) << 12) | (digit(1) << 6) | digit(2);
  const stage = Math.floor(bits / DAYS);
  return stage in WAITS ? { stage, due: FIRST_DAY + (bits % DAYS) } : undefined;
}

function entryOf(progress: string, id: string) {
  let at = progress.indexOf(id);
  while (at > 0 && at % ENTRY_LENGTH) at = progress.indexOf(id, at + 1);
  return at;
}

export function standingsIn(progress: string, ids: readonly string[]): Standings {
  const entries = new Map<string, number>();
  for (let at = 0; at < progress.length; at += ENTRY_LENGTH) {
    entries.set(progress.slice(at, at + ID_LENGTH), at);
  }
  return ids.map((id) => (entries.has(id) ? decode(progress, entries.get(id)!) : undefined));
}

/** Changes one pair alone, so that what another tab has learned meanwhile stays. */
export function withStanding(progress: string, id: string, standing: Standing) {
  const [at, entry] = [entryOf(progress, id), id + encode(standing)];
  if (at >= 0 && progress.startsWith(entry, at)) return progress;
  const others = at < 0 ? progress : progress.slice(0, at) + progress.slice(at + ENTRY_LENGTH);
  return (entry + others).slice(0, MOST_ENTRIES * ENTRY_LENGTH);
}
