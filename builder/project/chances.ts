// A limit for Memory Match, and how many players would make it.
import { range } from '../../src/core/list.ts';
import { createRandom, shuffle, type Random } from '../../src/core/random.ts';
import { par, parWithSides } from '../../src/games/memory-match/rules/par.ts';

export type LimitKind = 'moves' | 'time';

/** The simulated players. Each has a memory and a pace of their own, between these. */
export const CROWD = { size: 1000, cardsHeld: [2, 6], secondsAMove: [2, 4] } as const;

const USUAL_SECONDS_A_MOVE = 3;

export function suggestedLimit(kind: LimitKind, pairs: number, sides = false): number {
  // The larger the board, the further an ordinary memory falls behind a perfect one.
  const slack = 1.1 + pairs / 40;
  const moves = Math.ceil(slack * (sides ? parWithSides : par)(pairs));
  return kind === 'moves' ? moves : 5 * Math.ceil((moves * USUAL_SECONDS_A_MOVE) / 5);
}

/**
 * The moves of a player who holds the last `capacity` unmatched cards that they saw. They take any
 * pair that they know. Otherwise they turn a card that is new, or failing that one they forgot.
 * Cards `2n` and `2n + 1` are a pair, and with `sides` the even ones are one half of the board.
 */
function movesToClear(pairs: number, sides: boolean, capacity: number, random: Random): number {
  let left = shuffle(range(2 * pairs), random);
  let held: number[] = [];
  const seen = new Set<number>();
  const partnerOf = (card: number) => card ^ 1;

  function unknownOf(cards: number[]): number {
    const forgotten = cards.filter((card) => !held.includes(card));
    const choices = forgotten.length ? forgotten : cards;
    return cards.find((card) => !seen.has(card)) ?? choices[random(choices.length)]!;
  }

  let moves = 0;
  for (; left.length; moves++) {
    const first = held.find((card) => held.includes(partnerOf(card))) ?? unknownOf(left);
    const second = held.includes(partnerOf(first))
      ? partnerOf(first)
      : unknownOf(left.filter((card) => (sides ? card % 2 !== first % 2 : card !== first)));
    const isOther = (card: number) => card !== first && card !== second;
    seen.add(first).add(second);
    held = held.filter(isOther);
    if (second === partnerOf(first)) left = left.filter(isOther);
    else held = [...held, first, second].slice(-capacity);
  }
  return moves;
}

const crowds = new Map<string, Record<LimitKind, number>[]>();

function crowdOn(pairs: number, sides: boolean) {
  const seed = `crowd/${pairs}/${sides}`;
  if (!crowds.has(seed)) {
    const random = createRandom(seed);
    const between = ([least, most]: readonly [number, number], steps = 1) =>
      least + random((most - least) * steps + 1) / steps;
    const play = () => {
      const moves = movesToClear(pairs, sides, between(CROWD.cardsHeld), random);
      return { moves, time: moves * between(CROWD.secondsAMove, 10) };
    };
    crowds.set(seed, range(CROWD.size).map(play));
  }
  return crowds.get(seed)!;
}

/** The share of the crowd, from 0 to 1, that clears the board within the limits that are given. */
export function shareWithin(
  { moves = Infinity, time = Infinity }: Partial<Record<LimitKind, number>>,
  pairs: number,
  sides = false,
): number {
  const winners = crowdOn(pairs, sides).filter((run) => run.moves <= moves && run.time <= time);
  return winners.length / CROWD.size;
}
