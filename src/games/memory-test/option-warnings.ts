import { DAILY, type OptionValues } from '../../kit-rules.js';
import { hasLab } from './challenges/index.js';
import type { definition } from './definition.js';

/** For the console: which of the page's options yield to another. */
export function optionWarnings(options: OptionValues<typeof definition.options>) {
  const { protocol, challenge, pace, resume, seed, tasks } = options;
  if (protocol !== 'lab') return tasks ? ['tasks has no effect without protocol="lab".'] : [];
  if (!tasks && challenge && !hasLab(challenge)) {
    return [`challenge="${challenge}" has no lab procedure, so protocol="lab" yields.`];
  }
  const overridden = [
    pace === 'self' && 'pace="self"',
    resume && !tasks && 'resume',
    seed === DAILY && 'the daily result',
  ];
  return overridden.filter(Boolean).map((option) => `protocol="lab" overrides ${option}.`);
}
