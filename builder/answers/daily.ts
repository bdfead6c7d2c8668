import { lookOf, PRESETS } from '../presets.ts';
import type { Answer } from './types.ts';

export const daily: Answer = {
  id: 'daily',
  name: 'A daily puzzle',
  about: 'One board a day, with streaks',
  games: { 'memory-match': 'Find the pairs' },
  defaults: { resume: 'on', 'boss-key': 'off', ...lookOf(PRESETS.Broadsheet) },
  fixed: { seed: 'daily', players: '' },
  hasSeries: true,
  cards: {
    title: 'Add the puzzle’s cards',
    hint: 'For a theme a day, paste a sheet headed Date, Card, Match, Title, or drop folders of photos named by date. Each day is dealt from a list with no dates, or else from the built-in shapes.',
    takesFolders: true,
  },
  fields: [
    { name: 'heading', label: 'Name of the puzzle', placeholder: 'The Morning Pairs' },
    {
      name: 'series',
      label: 'Series',
      hint: 'The same name next month keeps readers’ streaks.',
    },
    {
      name: 'archive',
      label: 'First day of the archive',
      hint: 'Numbers the puzzles, and lets readers play past days. Keep it the same next month.',
    },
    'difficulty',
    { name: 'pairs', label: 'Pairs a day', hint: '' },
    {
      name: 'share-text',
      label: 'What readers share',
      placeholder: '{heading} {number}\\n{grid}\\n{url}',
      hint: 'Your words, with any of {heading} {number} {date} {score} {stars} {grid} {streak} {url}. \\n begins a line.',
    },
    'look',
    { name: 'analytics', label: 'Count plays in' },
  ],
  destinations: ['wordpress', 'site', 'editor'],
};
