// For challenges whose items come one after another.
import { isIndex } from '../../../kit-rules.js';
import type { Beat, OpenTrial, Response } from './types.js';

type Tempo = Record<'leadInMs' | 'litMs' | 'darkMs', number>;

export const ONE_A_SECOND: Tempo = { leadInMs: 1000, litMs: 750, darkMs: 250 };

/** Dark comes before each item and never after the last, so answering opens as that goes out. */
export const oneByOne = (items: number[], { leadInMs, litMs, darkMs }: Tempo): Beat[] =>
  items.flatMap((item, index) => [
    { lit: [], ms: index ? darkMs : leadInMs },
    { lit: [item], ms: litMs },
  ]);

/** Adds a press on one of `count` things. The answer is handed in once it is as long as the items. */
export function addPress({ items, answer }: OpenTrial, response: Response, count: number) {
  if (response.type !== 'choose' || !isIndex(response.item, count)) return undefined;
  return { answer: [...answer, response.item], isFinal: answer.length + 1 === items.length };
}
