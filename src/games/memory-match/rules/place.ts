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
  /** How often the list has been finished, so that a tab from before an end is known for one. */
  lap: number;
  /** Where several play: who begins this set, then each one's pairs in the sets before. */
  teams?: [opener: number, ...totals: number[]];
}

/** A place as it is carried from deal to deal: about 1,060 characters for 2,000 pairs. */
export interface PackedPlace extends Pick<Place, 'set' | 'isNext' | 'teams'> {
  lap?: number;
  deck: string;
  /** A digit of base 64 for every two pairs. Each has a bit for done, and two for times dealt. */
  pairs: string;
}

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
const HIGHEST_RANK = 3;

export const startOf = ({ pairs }: Deck, lap = 0): Place => ({
  timesDealt: pairs.map(() => 0),
  done: pairs.map(() => false),
  set: 0,
  isNext: false,
  lap,
});

export function pack(
  { id }: Deck,
  { timesDealt, done, set, isNext, lap, teams }: Place,
): PackedPlace {
  // Only the order of the counts matters.
  const counts = [...new Set(timesDealt)].sort((a, b) => a - b);
  const bits = timesDealt.map(
    (times, pair) => (Math.min(counts.indexOf(times), HIGHEST_RANK) << 1) | +done[pair]!,
  );
  const digits = range(Math.ceil(bits.length / 2)).map(
    (at) => DIGITS[bits[2 * at]! | ((bits[2 * at + 1] ?? 0) << 3)],
  );
  return {
    deck: id,
    pairs: digits.join(''),
    set,
    isNext,
    ...(lap && { lap }),
    ...(teams && { teams }),
  };
}

/** Undefined for anything but a place in a list of this many pairs. */
export function readPlace(carried: unknown, length: number): Place | undefined {
  const { pairs, set, isNext, lap = 0, teams } = (carried ?? {}) as PackedPlace;
  const isWhole =
    typeof pairs === 'string' &&
    pairs.length === Math.ceil(length / 2) &&
    /^[\w-]*$/.test(pairs) &&
    [set, lap].every(Number.isSafeInteger);
  if (!isWhole) return undefined;
  const bits = range(length).map(
    (pair) => (DIGITS.indexOf(pairs[pair >> 1]!) >> (pair % 2 ? 3 : 0)) & 7,
  );
  const hasTeams = Array.isArray(teams) && teams.every(Number.isSafeInteger);
  const done = bits.map((pair) => pair % 2 === 1);
  return {
    timesDealt: bits.map((pair) => pair >> 1),
    done,
    set,
    isNext: isNext === true,
    lap,
    ...(hasTeams && { teams }),
  };
}

/** The start of the list, for anything but a place in this very deck. */
export function unpack(deck: Deck, carried: unknown): Place {
  const place =
    (carried as PackedPlace | undefined)?.deck === deck.id && readPlace(carried, deck.pairs.length);
  if (!place) return startOf(deck);
  // A finished list would leave nothing to deal.
  return place.done.includes(false) ? place : startOf(deck, place.lap + 1);
}
