import { range, type Shape } from '../../../../kit-rules.js';
import { addPress, oneByOne } from '../../rules/one-by-one.js';
import type { ChallengeRules } from '../../rules/types.js';

/** Each pad goes by its symbol, which no theme changes. */
export const PADS: Shape[] = ['circle', 'square', 'triangle', 'star'];

export const rules: ChallengeRules = {
  shortest: 1,
  grows: true,
  judgesEachItem: true,
  draw: (length, random) => range(length).map(() => random(PADS.length)),
  showing: (pads) => oneByOne(pads, { leadInMs: 750, litMs: 500, darkMs: 250 }),
  respond: (state, response) => addPress(state, response, PADS.length),
};
