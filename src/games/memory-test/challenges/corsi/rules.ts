import { range, shuffle } from '../../../../kit-rules.js';
import { ONE_A_SECOND, addPress, oneByOne } from '../one-by-one.js';
import type { Challenge, OpenTrial } from '../types.js';
import { BLOCKS } from './layout.js';
import { strings } from './strings.js';

/** No block comes twice, so the same one again at once is a slip of the finger. */
export const isDoubled = ({ answer }: OpenTrial, block: number) => answer.at(-1) === block;

export const rules = {
  name: strings['test.corsi'],
  strings,
  unit: 'blocks',
  isOrdered: true,
  shortest: 2,
  longestInLab: BLOCKS.length,
  longest: BLOCKS.length,
  judgesEachItem: true,
  draw: (length, random) => shuffle(range(BLOCKS.length), random).slice(0, length),
  showing: (blocks) => oneByOne(blocks, ONE_A_SECOND),
  respond: (trial, response) =>
    response.type === 'choose' && isDoubled(trial, response.item)
      ? undefined
      : addPress(trial, response, BLOCKS.length),
} satisfies Challenge;
