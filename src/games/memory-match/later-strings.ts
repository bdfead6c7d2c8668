import type { Catalog } from '../../runtime/language/messages.js';

/** For results, teams and the page’s own decks. */
export const laterStrings = {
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
  'match.loading': 'Loading pictures…',
  'match.loadingSounds': 'Loading sounds…',
  'match.unplayable': 'This deck cannot be played',
  'match.tooSmall': 'It needs at least 2 complete pairs that differ from each other.',
  'match.tooLarge': 'It has more than {n} pairs.',
} satisfies Catalog;
