import { lookOf, PRESETS } from '../presets.ts';
import type { Answer } from './types.ts';

const PRODUCTS = ['teapot', 'mug', 'candle', 'plant', 'lamp', 'clock'];

export const prize: Answer = {
  id: 'prize',
  name: 'A prize game',
  about: 'Your products, and a code to win',
  games: {
    'memory-match': 'Find your products’ pairs, within a limit',
    'position-memory': 'Clear five rounds, or reach a score',
    'memory-test': 'Reach a score',
  },
  defaults: {
    resume: 'on',
    'boss-key': 'off',
    // Every product is on the one board, so that clearing it wins.
    pairs: '18',
    limit: 'moves',
    closing: 'You win! Here is your prize.',
    'closing-label': 'Go to the shop',
    track: 'view start end share link',
    ...lookOf(PRESETS.Shopfront),
  },
  fixed: { players: '' },
  hasSeries: true,
  cards: {
    title: 'Add your products',
    hint: 'Six to eight photos make a good game. Each is dealt twice.',
    photosTwice: true,
  },
  sample: {
    pairs: PRODUCTS.map((name) => {
      const card = { text: `A ${name}`, picture: `products/${name}.svg` };
      return [card, card];
    }),
    cardBack: 'products/logo.svg',
    settings: { heading: 'Win 10% off', 'closing-code': 'SAMPLE10' },
  },
  fields: [
    { name: 'card-back', label: 'Your logo, for the backs of the cards' },
    { name: 'heading', placeholder: 'Win 10% off' },
    { name: 'closing', label: 'What a winner is told', hint: '' },
    'closing-score',
    'closing-code',
    { name: 'closing-link', label: 'Link to your shop' },
    { name: 'closing-label', label: 'Words on its button' },
    'limit',
    { name: 'accent', label: 'Your colour' },
    { name: 'analytics', label: 'Follow views, plays and clicks in', hint: '' },
  ],
  destinations: ['site', 'wordpress', 'inline'],
};
