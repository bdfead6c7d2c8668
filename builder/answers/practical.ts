import type { Answer } from './types.ts';

export const practical: Answer = {
  id: 'practical',
  name: 'A class practical',
  about: 'Memory span, by the lab procedure',
  games: { 'memory-test': 'Digit span and Corsi span' },
  defaults: { 'boss-key': 'off', challenge: 'number-span' },
  fixed: { protocol: 'lab' },
  hasSeries: true,
  fields: [
    { name: 'heading', label: 'Title', placeholder: 'Working memory' },
    { name: 'challenge', label: 'Task' },
    { name: 'recall', label: 'Order of recall' },
    {
      name: 'seed',
      label: 'Same sequences for everyone',
      hint: 'Type any word. Left empty, each student gets their own.',
    },
  ],
  destinations: ['link', 'course', 'file'],
};
