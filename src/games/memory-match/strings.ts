import type { Catalog } from '../../runtime/language/messages.js';
import type { laterStrings } from './later-strings.js';

export const strings = {
  'match.name': 'Memory Match',
  'match.help': 'Turn two cards at a time to find the pairs. Arrows move, Enter or Space flips.',
  'match.hint': 'Turn two cards at a time to find the pairs.',
  'match.difficulty': 'Difficulty',
  'match.easy': 'Easy',
  'match.medium': 'Medium',
  'match.hard': 'Hard',
  'match.time': 'Time',
  'match.moves': 'Moves',
  'match.pairs': 'Pairs',
  'match.faceDown': 'face down',
  'match.matched': 'matched',
  'match.right': 'A match.',
  'match.wrong': 'No match.',
  'match.found': '{n} of {total} pairs found.',
} satisfies Catalog;

export type Key = keyof typeof strings | keyof typeof laterStrings;
