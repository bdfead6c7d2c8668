import { taskOf } from '../../src/games/memory-test/practical/tasks.ts';
import type { GameEventDetail } from '../../src/run/events.ts';
import type { Objectives } from './objectives.ts';

/** A lab task's span is an objective of its own, such as `corsi-backward`. The first one stays. */
export function reportSpan(objectives: Objectives, run: GameEventDetail) {
  const task = run.protocol === 'lab' && taskOf(run.variant, run.recall!);
  if (!task || objectives.scoreOf(task) !== undefined) return;
  objectives.report(task, { status: 'completed', score: run.score! });
}
