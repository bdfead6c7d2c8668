// Each of the quiz's pairs is an objective, so that the platform's report shows the hard ones.
import { hash } from '../../src/core/random.ts';
import type { GameAnswerDetail } from '../../src/games/memory-quiz/rules/state.ts';
import { asTyped, withoutAccents } from '../../src/games/memory-quiz/rules/typing.ts';
import type { Objectives } from './objectives.ts';

const POINTS_A_MISS = 20;
const LONGEST_FACE = 100;

const lettersIn = (text: string) => text.match(/\p{L}/gu)?.length ?? 0;

/** As far as an id's characters, `!` to `~`, can spell it. Nothing, where that is under half. */
function spelled(face: string) {
  const word = withoutAccents(asTyped(face))
    .replace(/[^ -~]|[<>"&=\\]/g, '')
    .trim()
    .replace(/ +/g, '_');
  return 2 * lettersIn(word) < lettersIn(face) ? '' : word.slice(0, LONGEST_FACE);
}

/**
 * Such as `dog=el_perro`. Where the spelling lost something, a hash tells "sí" from "si". A pair
 * with nothing to spell goes by its row.
 */
export function idOf(faces: string[], row: number) {
  const words = faces.map(spelled);
  if (!words.some(Boolean)) return `row_${row + 1}`;
  const isWhole = words.every((word, side) => word.replace(/_/g, ' ') === faces[side]);
  return words.filter(Boolean).join('=') + (isWhole ? '' : `~${hash(faces.join('\n')).slice(-3)}`);
}

/** For a pair's first answer in a round. Its status is the latest, and its score falls with each miss. */
export function reportWord(
  objectives: Objectives,
  answer: GameAnswerDetail,
  isAskedBothWays: boolean,
) {
  const { prompt, expected, pair, correct } = answer;
  const id = idOf(isAskedBothWays ? [prompt, expected].sort() : [prompt, expected], pair);
  const score = (objectives.scoreOf(id) ?? 100) - (correct ? 0 : POINTS_A_MISS);
  objectives.report(id, { status: correct ? 'passed' : 'failed', score: Math.max(0, score) });
}
