// When each pair is asked again. A day is a number: the local date, counted from 1 January 1970.
import type { Verdict } from './typing.js';

/** The days until a pair is due, by its stage. At stage 0 it has been met, and is not known. */
export const WAITS = [0, 1, 3, 7, 21];
const LAST_STAGE = WAITS.length - 1;

export interface Standing {
  stage: number;
  due: number;
}

/** By the deck's row. A pair that was never asked has none. */
export type Standings = (Standing | undefined)[];

/** A date further off than the wait, and a day for time zones, comes from a clock that was wrong. */
const isDue = ({ stage, due }: Standing, today: number) =>
  due <= today || due > today + WAITS[stage]! + 1 || !stage;

/** After a pair's first answer in a round. Knowing it ahead of time does not put it off. */
export function afterAnswer(
  standing: Standing | undefined,
  verdict: Verdict,
  today: number,
): Standing {
  if (!standing || verdict === 'wrong') return { stage: 0, due: today };
  if (verdict === 'almost' || !isDue(standing, today)) return standing;
  const stage = Math.min(standing.stage + 1, LAST_STAGE);
  return { stage, due: today + WAITS[stage]! };
}

export const countKnown = (standings: Standings) =>
  standings.filter((standing) => standing?.stage).length;

export function tally(standings: Standings, today: number) {
  const met = standings.filter((standing) => !!standing);
  const due = met.filter((standing) => isDue(standing, today)).length;
  return {
    known: countKnown(met),
    due,
    fresh: standings.length - met.length,
    /** In days. Only where nothing is due now. */
    nextDueIn: met.length && !due ? Math.min(...met.map(({ due }) => due)) - today : undefined,
  };
}

/**
 * The rows of a round: what is not known yet, what has been due longest, and then new pairs in the
 * list's order. With none of these, what will be due soonest.
 */
export function planRound(standings: Standings, today: number, size: number) {
  const [learning, due, fresh, later]: [number[], number[], number[], number[]] = [[], [], [], []];
  standings.forEach((standing, row) => {
    if (!standing) fresh.push(row);
    else if (!standing.stage) learning.push(row);
    else (isDue(standing, today) ? due : later).push(row);
  });
  const known = later.length === standings.length ? later : due;
  known.sort((a, b) => standings[a]!.due - standings[b]!.due);
  const met = [...learning, ...known].slice(0, size);
  return { due: met, fresh: fresh.slice(0, size - met.length) };
}
