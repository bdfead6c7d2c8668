import { CHALLENGES, type ChallengeName } from '../challenges/index.js';
import type { Recall } from '../rules/types.js';
import type { TestView } from './types.js';

export const unitOf = ({ t }: TestView, challenge: ChallengeName, n: number) =>
  t(`test.${CHALLENGES[challenge].unit}`, { n });

/** Such as "7 digits". */
export const amount = (view: TestView, challenge: ChallengeName, n: number) =>
  view.t('test.amount', { n, unit: unitOf(view, challenge, n) });

/** Such as "Corsi Blocks, backward". */
export const taskName = ({ t }: TestView, challenge: ChallengeName, recall: Recall) =>
  t(`test.lab.${recall}`, { name: t(`test.${challenge}`) });

/** The direction is part of the instruction, and no small print under it. */
export const instruction = ({ state, t }: TestView, words: string) =>
  state.setup.recall === 'backward' ? `${words} ${t('test.backwardHelp')}` : words;

export const shortTime = ({ t }: TestView, at: number) =>
  t.date(at, { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' });
