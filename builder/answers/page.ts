import type { Answer } from './types.ts';

export const page: Answer = {
  id: 'page',
  name: 'A game for my page',
  about: 'Any game, for a blog or a site',
  games: {
    'memory-match': 'Find the pairs: shapes, or your own words and photos',
    'position-memory': 'Put each object back where it stood',
    'memory-test': 'Recall digits, sequences and places',
    'memory-quiz': 'Learn a list, by choosing and typing',
  },
  defaults: { resume: 'on' },
  cards: {
    title: 'Add your own cards',
    hint: 'With none, Memory Match plays with its own shapes. Nothing leaves your browser.',
  },
  fields: [
    'game',
    'heading',
    ...['difficulty', 'pairs', 'mode', 'challenge'],
    'closing',
    'look',
    { name: 'analytics', label: 'Count plays in' },
  ],
  destinations: ['wordpress', 'inline', 'site'],
};
