import type { GameDefinition } from '../core/definition.js';
import { definition as memoryMatch } from './memory-match/definition.js';
import { definition as memoryQuiz } from './memory-quiz/definition.js';
import { definition as memoryTest } from './memory-test/definition.js';
import { definition as positionMemory } from './position-memory/definition.js';

const definitions = [memoryMatch, positionMemory, memoryTest, memoryQuiz];

export type GameTag = (typeof definitions)[number]['tag'];

/** The built-in games, for builds and forms. Forms offer the first by default. */
export const GAMES: readonly (GameDefinition & { tag: GameTag })[] = definitions;
