import type { Catalog } from '../languages/messages.js';

/** Pages override messages by key, so some keep the name of the first game that said them. */
export const deckStrings = {
  'match.loading': 'Loading pictures…',
  'match.loadingSounds': 'Loading sounds…',
  'deck.noVoice': 'This device has no voice for {language}.',
  'match.unplayable': 'This deck cannot be played',
  'match.tooSmall': 'It needs at least 2 complete pairs that differ from each other.',
  'match.tooLarge': 'It has more than {n} pairs.',
  'match.tooManyDecks': 'The game has more than {n} decks.',
} satisfies Catalog;
