import type { ChallengeView } from '../view/types.js';
import { challengeView as corsi } from './corsi/view.js';
import type { ChallengeName } from './index.js';
import { challengeView as grid } from './grid/view.js';
import { challengeView as numberSpan } from './number-span/view.js';
import { challengeView as sequence } from './sequence/view.js';

export const CHALLENGE_VIEWS: Record<ChallengeName, ChallengeView> = {
  'number-span': numberSpan,
  sequence,
  grid,
  corsi,
};
