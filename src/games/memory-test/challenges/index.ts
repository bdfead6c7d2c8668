// The challenges, with no DOM. `views.ts` is the only other list of them.
import { rules as corsi } from './corsi/rules.js';
import { rules as grid } from './grid/rules.js';
import { rules as numberSpan } from './number-span/rules.js';
import { rules as sequence } from './sequence/rules.js';
import type { Challenge } from './types.js';

const challenges = { 'number-span': numberSpan, sequence, grid, corsi };

export type ChallengeName = keyof typeof challenges;

type KeysOf<Catalog> = Catalog extends unknown ? keyof Catalog : never;
export type ChallengeKey = KeysOf<(typeof challenges)[ChallengeName]['strings']>;
type ChallengeUnit = (typeof challenges)[ChallengeName]['unit'];

export const CHALLENGES: Record<ChallengeName, Challenge & { unit: ChallengeUnit }> = challenges;

/** In the order in which they are offered. */
export const CHALLENGE_NAMES = Object.keys(challenges) as ChallengeName[];

export const hasLab = (challenge: ChallengeName) => !!CHALLENGES[challenge].longestInLab;
