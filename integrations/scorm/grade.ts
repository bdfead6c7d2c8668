// What a run is worth in a gradebook. No rule here reads a time, so untimed play costs nothing.
import type { GameEventDetail } from '../../src/entries/shared-exports.ts';

export interface Grade {
  /** From 0 to 100. */
  score: number;
  isComplete: boolean;
}

const CLASSIC_ROUNDS = 5;
const POINTS_A_STEP = 10;

/** A daily puzzle is one deal, however long its deck. */
const shareOfList = ({ deckDone, practice }: GameEventDetail) =>
  practice === null ? deckDone : null;

function pointsOf(run: GameEventDetail) {
  const { variant, unit, score, progress, slips } = run;
  const share = shareOfList(run);
  if (share !== null) return 100 * share;
  if (slips !== null) return (100 * progress) / (progress + slips);
  if (variant === 'classic') return (100 * progress) / CLASSIC_ROUNDS;
  return POINTS_A_STEP * (unit === 'points' ? progress : (score ?? 0));
}

/**
 * For the detail of a run's event. Until the run is finished, only what is learned of a list counts.
 * `leadsOn` is whether the result offers `next`, which tells a list with more to learn from a deck
 * of one deal that was won with slips.
 */
export function gradeOf(run: GameEventDetail, leadsOn: boolean): Grade | undefined {
  const isFinished = run.outcome === 'completed' || run.outcome === 'failed';
  if (!isFinished && !shareOfList(run)) return undefined;
  const points = pointsOf(run);
  const hasMoreToLearn = run.deckDone !== null && run.deckDone < 1 && leadsOn;
  const isCleared = run.outcome === 'completed' && run.progress > 0 && !hasMoreToLearn;
  return {
    // Only a run that lacks nothing is rounded to full marks.
    score: points < 100 ? Math.min(99, Math.round(points)) : 100,
    isComplete: isCleared || shareOfList(run) === 1,
  };
}
