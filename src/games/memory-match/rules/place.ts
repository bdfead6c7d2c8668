// How far the player has come through the page's own deck, and its form between two deals.
import type { Deck } from '../../../decks/faces.js';
import { range } from '../../../kit-rules.js';

export interface Place {
  /** By the deck's pair: higher for one that has been dealt more often. */
  timesDealt: number[];
  /** By the deck's pair: whether it has been matched without a slip. */
  done: boolean[];
  /** How often the player has gone on to another set. */
  set: number;
  /** Whether this deal goes on through the list. Else it is dealt as on Restart. */
  isNext: boolean;
}

/** A place as it is carried, and perhaps stored: about 1,060 characters for 2,000 pairs. */
export interface PackedPlace extends Pick<Place, 'set' | 'isNext'> {
  deck: string;
  /** A digit of base 64 for every two pairs. Each has a bit for done, and two for times dealt. */
  pairs: string;
}

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
const HIGHEST_RANK = 3;

export const startOf = ({ pairs }: Deck): Place => ({
  timesDealt: pairs.map(() => 0),
  done: pairs.map(() => false),
  set: 0,
  isNext: false,
});

export function pack({ id }: Deck, { timesDealt, done, set, isNext }: Place): PackedPlace {
  // Only the order of the counts matters.
  const counts = [...new Set(timesDealt)].sort((a, b) => a - b);
  const bits = timesDealt.map(
    (times, pair) => (Math.min(counts.indexOf(times), HIGHEST_RANK) << 1) | +done[pair]!,
  );
  const digits = range(Math.ceil(bits.length / 2)).map(
    (at) => DIGITS[bits[2 * at]! | ((bits[2 * at + 1] ?? 0) << 3)],
  );
  return { deck: id, pairs: digits.join(''), set, isNext };
}

/** The start of the list, for anything but a place in this very deck. */
export function unpack(deck: Deck, carried: unknown): Place {
  const { deck: id, pairs, set, isNext } = (carried ?? {}) as PackedPlace;
  const isWhole =
    id === deck.id &&
    typeof pairs === 'string' &&
    pairs.length === Math.ceil(deck.pairs.length / 2) &&
    /^[\w-]*$/.test(pairs) &&
    Number.isSafeInteger(set);
  if (!isWhole) return startOf(deck);
  const bits = deck.pairs.map(
    (_, pair) => (DIGITS.indexOf(pairs[pair >> 1]!) >> (pair % 2 ? 3 : 0)) & 7,
  );
  const done = bits.map((pair) => pair % 2 === 1);
  // A finished list is never carried on, and would leave nothing to deal.
  if (!done.includes(false)) return startOf(deck);
  return { timesDealt: bits.map((pair) => pair >> 1), done, set, isNext: isNext === true };
}
