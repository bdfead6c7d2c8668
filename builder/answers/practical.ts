import type { Answer } from './types.ts';

export const practical: Answer = {
  id: 'practical',
  name: 'A class practical',
  about: 'Memory span, by the lab procedure',
  games: { 'memory-test': 'Digit span and Corsi span' },
  defaults: { 'boss-key': 'off', tasks: 'number-span corsi number-span-backward corsi-backward' },
  fixed: { protocol: 'lab', challenge: '', recall: '' },
  hasSeries: true,
  fields: [
    { name: 'heading', label: 'Title', placeholder: 'Working memory' },
    { name: 'tasks', hint: 'Each takes a few minutes.' },
    'order',
    {
      name: 'seed',
      label: 'Same sequences for everyone',
      hint: 'Type any word. Left empty, each student gets their own.',
    },
  ],
  destinations: ['link', 'course', 'file'],
};
