import type { Cue, Move } from '../../../kit.js';
import { CHALLENGE_VIEWS } from '../challenges/views.js';
import type { Action, State } from '../rules/types.js';

/** The sound of a move. In a lab run, a right answer and a wrong one sound alike. */
export function cueOf({ before, after, action }: Move<State, Action>): Cue | undefined {
  const { challenge, protocol } = after.setup;
  const isJudged = after.trials.length > before.trials.length;
  const isGame = protocol === 'game';
  if (after.phase === 'over') return isGame ? 'miss' : 'win';
  const item = action.type === 'choose' ? action.item : after.lit[0];
  const { tones } = CHALLENGE_VIEWS[challenge!];
  if (tones && item !== undefined) return tones.hertz[item];
  if (isJudged && isGame) return 'round';
  if (isJudged || action.type === 'choose') return 'place';
  return after.lit.length ? 'turn' : undefined;
}
