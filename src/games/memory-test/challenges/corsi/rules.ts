import { range, shuffle } from '../../../../kit-rules.js';
import { ONE_A_SECOND, addPress, oneByOne } from '../../rules/one-by-one.js';
import type { ChallengeRules, State } from '../../rules/types.js';
import { BLOCKS } from './layout.js';

/** No block comes twice, so the same one again at once is a slip of the finger. */
export const isDoubled = ({ answer }: State, block: number) => answer.at(-1) === block;

export const rules: ChallengeRules = {
  shortest: 2,
  longest: BLOCKS.length,
  judgesEachItem: true,
  draw: (length, random) => shuffle(range(BLOCKS.length), random).slice(0, length),
  showing: (blocks) => oneByOne(blocks, ONE_A_SECOND),
  respond: (state, response) =>
    response.type === 'choose' && isDoubled(state, response.item)
      ? undefined
      : addPress(state, response, BLOCKS.length),
};
