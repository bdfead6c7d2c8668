import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST, ROOT, serve } from '../support/server.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const browserBuildOf = (name) => read(ROOT, 'node_modules', name, 'dist/index.browser.min.js');

const START_CORSI = `document.querySelectorAll('.game').forEach((display_element) =>
  initJsPsych({ display_element }).run([
    { type: jsPsychCorsiBlocks, mode: 'input', sequence: [0, 1, 2] },
  ]),
);`;

const SCRIPTS = {
  '/release.js': read(ROOT, 'test/fixtures/release-c37250e/memory-games.min.js'),
  // One file and no stylesheet: lighter than the way jsPsych is usually loaded.
  '/jspsych.js': [
    browserBuildOf('jspsych'),
    browserBuildOf('@jspsych-contrib/plugin-corsi-blocks'),
    START_CORSI,
  ].join('\n'),
  ...Object.fromEntries(
    readdirSync(DIST, { recursive: true })
      .filter((path) => /^(lazy\/.*|[\w-]+\.min)\.js$/.test(path))
      .map((path) => [`/${path}`, read(DIST, path)]),
  ),
};

const DAY_MS = 86_400_000;
const part = (name) => `[part~="${name}"]`;
const firstTwo = (target) => [{ target }, { target, index: 1 }];

function table(pairs, attributes = '') {
  const rows = Array.from({ length: pairs }, (_, n) => `<tr><td>word ${n}<td>mot ${n}`);
  return `<table ${attributes}>${rows.join('')}</table>`;
}

/** A deck for each day, with today's in the middle. */
const datedDecks = (days) =>
  Array.from({ length: days }, (_, day) => {
    const date = new Date(Date.now() + (day - (days >> 1)) * DAY_MS).toLocaleDateString('sv');
    return `<template slot="deck" data-date="${date}">${table(8).replaceAll('word', date)}</template>`;
  }).join('');

const game = (tag, attributes = '', children = '') => ({
  script: `/${tag}.min.js`,
  markup: `<game-shell><${tag} class="game" ${attributes}>${children}</${tag}></game-shell>`,
});

const memoryMatch = (name, attributes = 'difficulty="hard"', children) => ({
  name,
  ...game('memory-match', attributes, children),
  ready: part('card'),
  clicks: firstTwo(part('card')),
});

/**
 * What is compared. Each subject has a script, the markup of one game (with the class `game`), a
 * selector that is there once it is `ready`, and two `clicks`. Before a click, the button `press`
 * is pressed until its `target` is there and the game says `prompt`.
 */
export const SUBJECTS = {
  match: memoryMatch('Memory Match, 6×6'),
  many: { ...memoryMatch('The first of 30'), games: 30 },
  loader: { ...memoryMatch('From the loader'), script: '/lazy/memory-games.js' },
  release: { ...memoryMatch('From release c37250e'), script: '/release.js' },
  longDeck: memoryMatch('With 2,000 pairs', 'pairs="18"', table(2000, 'slot="deck"')),
  oneDay: memoryMatch('A daily with one dated deck', 'seed="daily"', datedDecks(1)),
  schedule: memoryMatch('A daily with 400', 'seed="daily"', datedDecks(400)),
  position: {
    name: 'Position Memory',
    ...game('position-memory'),
    ready: part('hide-now'),
    clicks: [{ target: part('hide-now') }, { target: `${part('tray')} ${part('piece')}` }],
  },
  quiz: {
    name: 'Memory Quiz',
    ...game('memory-quiz', '', table(20, 'slot="deck"')),
    ready: part('start'),
    clicks: [{ target: part('start') }, { press: part('next'), target: part('choice') }],
  },
  corsi: {
    name: 'Corsi Blocks',
    // The lab procedure takes a wrong block as it takes a right one.
    ...game('memory-test', 'challenge="corsi" protocol="lab"'),
    ready: part('start'),
    clicks: [
      { press: part('start'), prompt: 'Your turn', target: part('block') },
      { target: part('block'), index: 1 },
    ],
  },
  jsPsych: {
    name: 'jsPsych’s Corsi',
    script: '/jspsych.js',
    markup: '<div class="game"></div>',
    ready: '.jspsych-corsi-block',
    clicks: firstTwo('.jspsych-corsi-block'),
  },
};

const SECTION = `<p>${'The article goes on below the game. '.repeat(20)}</p>`;
const LONGEST = 30;

function gzipped(type, text) {
  const body = gzipSync(text, { level: 9 });
  const headers = { 'content-type': `${type}; charset=utf-8`, 'content-encoding': 'gzip' };
  return (request, response) => response.writeHead(200, headers).end(body);
}

/** A server whose `article(subject)` gives the address of an article with that subject in it. */
export async function serveSubjects() {
  const routes = { '/blank': '<!doctype html>' };
  for (const [path, code] of Object.entries(SCRIPTS))
    routes[path] = gzipped('text/javascript', code);
  const server = await serve({ routes });

  function article({ script, markup, games = 1 }) {
    const path = `/article-${Object.keys(routes).length}`;
    routes[path] = gzipped(
      'text/html',
      `<!doctype html><html lang="en"><title>Benchmark</title><script defer src="${script}"></script>
      ${(markup + SECTION).repeat(games)}${SECTION.repeat(LONGEST - games)}`,
    );
    return server.origin + path;
  }
  return { ...server, article };
}
