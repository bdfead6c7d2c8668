import { lookOf, PRESETS } from '../presets.ts';
import type { Answer } from './types.ts';

export const lesson: Answer = {
  id: 'lesson',
  name: 'A lesson',
  about: 'Words or photos for pupils to learn',
  games: {
    'memory-match': 'Find the pairs, alone or in teams',
    'memory-quiz': 'Choose and type the answers. Best for a mark',
  },
  defaults: { resume: 'on', 'boss-key': 'off', ...lookOf(PRESETS.Chalkboard) },
  hasSeries: true,
  cards: {
    title: 'Add your words or photos',
    hint: 'They take the sample’s place. Nothing leaves your browser.',
  },
  sample: {
    pairs: [
      ['fox', 'el zorro'],
      ['owl', 'el búho'],
      ['whale', 'la ballena'],
      ['bee', 'la abeja'],
      ['frog', 'la rana'],
      ['snail', 'el caracol'],
    ],
    settings: { 'front-lang': 'en', 'back-lang': 'es' },
  },
  fields: [
    'game',
    { name: 'heading', label: 'Title', placeholder: 'Week 3: animals' },
    {
      name: 'players',
      label: 'Teams',
      hint: 'Leave it empty to play alone.',
      placeholder: 'Foxes, Owls',
    },
    'ask',
    'answer',
    'card-languages',
    'speak',
    'sides',
    'look',
  ],
  destinations: ['link', 'course', 'file', 'paper'],
};
