// What the days of a streak come to, for a visitor whose clock may have changed zone.
import { DAY_MS } from '../../core/days.js';
import { fold, range } from '../../core/list.js';
import { lastOf, union, type Moment, type Span, type Streak } from './streak.js';

/** The world's clocks span 26 hours. */
const MOST_DAYS_SKIPPED = 2;

export interface Standing {
  streak: number;
  longest: number;
  played: number;
  /** For the seven days up to today, whether each has a result. */
  week: boolean[];
}

export const dayAt = ({ at, zone }: Moment) => Math.floor((at + zone * 60_000) / DAY_MS);

const holds = (span: Span, day: number) => day >= span[0] && day <= lastOf(span);
const total = (spans: Span[]) => fold(spans, 0, (sum, [, count]) => sum + count);

/** The days before `day` that were missed only by the clocks of one end of a journey east. */
function skippedBefore(streak: Streak, day: number, now: Moment): Span[] {
  const last = Math.max(...streak.days.map(lastOf).filter((played) => played < day));
  const missed = day - last - 1;
  const isExcused =
    dayAt({ at: now.at, zone: streak.zone }) <= last + 1 ||
    dayAt({ at: streak.at, zone: now.zone }) >= day - 1;
  const isEast = now.zone > streak.zone;
  return isEast && isExcused && missed && missed <= MOST_DAYS_SKIPPED ? [[last + 1, missed]] : [];
}

export function withDay(streak: Streak | undefined, key: string, day: number, now: Moment): Streak {
  if (!streak) return { key, ...now, days: [[day, 1]], skipped: [] };
  const skipped = union([...streak.skipped, ...skippedBefore(streak, day, now)]);
  return { ...streak, ...now, days: union([...streak.days, [day, 1]]), skipped };
}

/** A streak lasts until a whole day is missed. One that a clock set back puts ahead still stands. */
export function standing(streak: Streak | undefined, now: Moment): Standing {
  const today = dayAt(now);
  const days = union(streak?.days ?? []);
  const skipped = streak ? [...streak.skipped, ...skippedBefore(streak, today, now)] : [];
  const chains = union([...days, ...skipped]);
  const lengthOf = (chain: Span) => total(days.filter(([first]) => holds(chain, first)));
  const longestOf = (some: Span[]) => Math.max(0, ...some.map(lengthOf));
  return {
    streak: longestOf(chains.filter((chain) => lastOf(chain) >= today - 1)),
    longest: longestOf(chains),
    played: total(days),
    week: range(7).map((index) => days.some((span) => holds(span, today - 6 + index))),
  };
}
