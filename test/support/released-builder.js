// What the builder of release c37250e stored and wrote, and what its author had entered. The files
// never change. They are as it made them, but for the games' script, which a comment stands in for.
import { readFileSync } from 'node:fs';

export const releasedBytes = (name) =>
  readFileSync(new URL(`../fixtures/release-c37250e/${name}`, import.meta.url));

/** For each of `SETTINGS`: its links, snippets, div and shortcode. */
export const RELEASED_TEXTS = JSON.parse(releasedBytes('builder.json'));

/** The database's `[key, value]` records. Each ArrayBuffer is given as `{ base64 }`. */
export const RELEASED_DRAFT = JSON.parse(releasedBytes('draft.json'));

export const SETTINGS = {
  words: {
    game: 'memory-match',
    pairs: '3',
    speak: 'on',
    notes: 'on',
    sides: 'on',
    players: '2',
    pace: 'self',
    heading: 'Week 1 & 2',
    seed: 'week 1',
    sound: 'on',
    resume: 'on',
    lang: 'de',
    storage: 'session',
    namespace: 'class-7b',
    'boss-key': 'off',
    analytics: 'ga4 gtm',
    theme: 'light',
    accent: '#0b7a85',
    surface: '#eaf6f6',
    radius: '14',
    font: 'serif',
    'front-lang': 'en',
    'back-lang': 'fr',
    closing: 'Well done, <all> of you!',
    'closing-link': 'https://example.org/next?a=1&b=2',
    'closing-label': 'Next week',
    title: 'French "words"',
    script: '/js/games.js',
    'language-script': '/js/de.js',
    'media-folder': '/uploads/',
  },
  shapes: { game: 'memory-match', difficulty: 'hard', fit: 'on', title: 'Shapes' },
  positions: {
    game: 'position-memory',
    mode: 'endless',
    seed: 'daily',
    resume: 'on',
    theme: 'dark',
  },
  test: {
    game: 'memory-test',
    challenge: 'corsi',
    recall: 'backward',
    protocol: 'lab',
    closing: 'Thank you',
  },
};

/** The rows of `words`, as `cardsOf` gives them. The last is unfinished, so no game has it. */
export const WORDS = [
  ['sun', 'soleil', 'It is a star'],
  ['R&D <b>', "l'eau = 3x4 | 50%", ''],
  ['A red fox +https://example.org/fox.png', 'renard', ''],
  ['bell', 'cloche', ''],
  ['Größe 犬', 'كلب', ''],
  ['star', '', ''],
];

/** The draft and the files were made after photos, sounds and a card back had been added. */
export const WORDS_WITH_MEDIA = WORDS.with(0, [
  'sun +image/jpeg',
  'soleil +audio/wav',
  'It is a star',
])
  .with(3, ['bell', 'cloche +audio/wav +unseen', ''])
  .with(5, ['star +image/jpeg', '', '']);

const describeFace = ({ text, picture, audio, soundOnly }) =>
  [text, ...[picture, audio].map((medium) => medium?.blob?.type ?? medium), soundOnly && 'unseen']
    .filter(Boolean)
    .join(' +');

export const cardsOf = ({ rows }) =>
  rows.map(({ faces, note }) => [...faces.map(describeFace), note]);

export const statedIn = ({ settings }) =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value));

export const without = (settings, ...names) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
