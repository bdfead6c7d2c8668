import type { Rules, Run } from '../core/game.js';
import { rules as memoryMatch } from './memory-match/rules/index.js';
import { rules as memoryQuiz } from './memory-quiz/rules/index.js';
import { rules as memoryTest } from './memory-test/rules/index.js';
import { rules as positionMemory } from './position-memory/rules/index.js';

/** Every game's rules, for `replay`. */
export const RULES: Rules<Run, unknown>[] = [memoryMatch, memoryQuiz, memoryTest, positionMemory];
