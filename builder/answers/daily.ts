import { lookOf, PRESETS } from '../presets.ts';
import type { Answer } from './types.ts';

export const daily: Answer = {
  id: 'daily',
  name: 'A daily puzzle',
  about: 'One board a day, with streaks',
  games: { 'memory-match': 'Find the pairs' },
  defaults: { resume: 'on', 'boss-key': 'off', ...lookOf(PRESETS.Broadsheet) },
  fixed: { seed: 'daily' },
  hasSeries: true,
  cards: {
    title: 'Add the puzzle’s cards',
    hint: 'Each day is dealt from these. Leave this empty to play with the built-in shapes.',
  },
  fields: [
    { name: 'heading', label: 'Name of the puzzle', placeholder: 'The Morning Pairs' },
    {
      name: 'series',
      label: 'Series',
      hint: 'Use the same name next month, and readers keep their streak.',
    },
    'difficulty',
    { name: 'pairs', label: 'Pairs a day', hint: '' },
    'look',
    { name: 'analytics', label: 'Count plays in' },
  ],
  destinations: ['wordpress', 'site', 'editor'],
};
