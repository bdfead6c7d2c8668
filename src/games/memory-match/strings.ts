import { deckStrings } from '../../decks/strings.js';
import type { Catalog } from '../../kit.js';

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
  'match.won': 'All pairs found',
  'match.par': 'Par',
  'match.slips': 'Slips',
  'match.slipped': 'Slip',
  'match.parHelp':
    'Par is the average for a perfect memory. A slip is a miss on a card seen before.',
  'match.toMedium': 'Try Medium',
  'match.toHard': 'Try Hard',
  'match.nextSet': 'Next set',
  'match.listDone': '{n} of {total} pairs learned',
  'match.listFinished': 'The whole list is finished',
  'match.hintSides': 'Turn one card in each half to find the pairs.',
  'match.otherHalf': 'Now choose a card in the other half.',
  'match.first': 'question',
  'match.second': 'answer',
  'match.replay': 'Choose the card again to hear it again.',
  'match.players': 'Players',
  'match.player': 'Player {n}',
  'match.turn': 'Your turn, {name}.',
  'match.winner': 'Winner: {name}',
  'match.draw': 'It’s a draw!',
  ...deckStrings,
} satisfies Catalog;

export type Key = keyof typeof strings;
