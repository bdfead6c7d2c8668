import { range, type Shape } from '../../../../kit-rules.js';
import { addPress, oneByOne } from '../one-by-one.js';
import type { Challenge } from '../types.js';
import { strings } from './strings.js';

/** Each pad goes by its symbol, which no theme changes. */
export const PADS: Shape[] = ['circle', 'square', 'triangle', 'star'];

export const rules = {
  name: strings['test.sequence'],
  strings,
  unit: 'steps',
  isOrdered: true,
  shortest: 1,
  grows: true,
  judgesEachItem: true,
  draw: (length, random) => range(length).map(() => random(PADS.length)),
  showing: (pads) => oneByOne(pads, { leadInMs: 750, litMs: 500, darkMs: 250 }),
  respond: (trial, response) => addPress(trial, response, PADS.length),
} satisfies Challenge;
