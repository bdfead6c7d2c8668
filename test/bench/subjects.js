import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { BUNDLE, DIST, ROOT, serve } from '../support/server.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const browserBuildOf = (name) => read(ROOT, 'node_modules', name, 'dist/index.browser.min.js');

const START_CORSI = `document.querySelectorAll('.game').forEach((display_element) =>
  initJsPsych({ display_element }).run([
    { type: jsPsychCorsiBlocks, mode: 'input', sequence: [0, 1, 2] },
  ]),
);`;

const SCRIPTS = {
  '/single.js': read(BUNDLE),
  '/release.js': read(ROOT, 'test/fixtures/release-0e5d25c/memory-games.min.js'),
  // One file and no stylesheet: lighter than the way jsPsych is usually loaded.
  '/jspsych.js': [
    browserBuildOf('jspsych'),
    browserBuildOf('@jspsych-contrib/plugin-corsi-blocks'),
    START_CORSI,
  ].join('\n'),
  '/floor.js': buildSync({
    entryPoints: [join(ROOT, 'test/bench/floor-element.js')],
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles[0].text,
  ...Object.fromEntries(
    readdirSync(join(DIST, 'lazy')).map((file) => [`/lazy/${file}`, read(DIST, 'lazy', file)]),
  ),
};

const inShell = (tag, attributes) =>
  `<game-shell><${tag} class="game" ${attributes}></${tag}></game-shell>`;

export const memoryMatch = (attributes = '') => ({
  markup: inShell('memory-match', `difficulty="hard" ${attributes}`),
  target: '[part~="card"]',
});

// The lab procedure takes a wrong block as it takes a right one.
const corsi = {
  markup: inShell('memory-test', 'challenge="corsi" protocol="lab"'),
  target: '[part~="block"]',
  opener: { button: '[part~="start"]', prompt: 'Your turn' },
};

/**
 * What is compared. Each subject has a script, the markup of one game (with the class `game`), a
 * selector for the things to click in it, and perhaps an `opener`: a button to press, and the prompt
 * that shows once they take clicks.
 */
export const SUBJECTS = {
  single: { name: 'Single script', script: '/single.js', ...memoryMatch() },
  loader: { name: 'Loader', script: '/lazy/memory-games.js', ...memoryMatch() },
  loadedDaily: {
    name: 'Loader, daily',
    script: '/lazy/memory-games.js',
    ...memoryMatch('seed="daily"'),
  },
  release: { name: 'Release 0e5d25c', script: '/release.js', ...memoryMatch() },
  floor: {
    name: 'Empty Lit element',
    script: '/floor.js',
    markup: '<floor-shell><floor-game class="game"></floor-game></floor-shell>',
    target: 'button',
  },
  corsi: { name: 'Corsi, single script', script: '/single.js', ...corsi },
  loadedCorsi: { name: 'Corsi, loader', script: '/lazy/memory-games.js', ...corsi },
  jsPsych: {
    name: 'jsPsych Corsi',
    script: '/jspsych.js',
    markup: '<div class="game"></div>',
    target: '.jspsych-corsi-block',
  },
};

const SECTION = `<p>${'The article goes on below the game. '.repeat(20)}</p>`;
const LONGEST = 30;

function gzipped(type, text) {
  const body = gzipSync(text, { level: 9 });
  const headers = { 'content-type': `${type}; charset=utf-8`, 'content-encoding': 'gzip' };
  return (request, response) => response.writeHead(200, headers).end(body);
}

/** A server whose `article(subject)` gives the address of one article with that many games in it. */
export async function serveSubjects() {
  const routes = { '/blank': '<!doctype html>' };
  for (const [path, code] of Object.entries(SCRIPTS))
    routes[path] = gzipped('text/javascript', code);
  const server = await serve({ routes });

  function article({ script, markup }, { games = 1, screensDown = 0 } = {}) {
    const path = `/article-${Object.keys(routes).length}`;
    routes[path] = gzipped(
      'text/html',
      `<!doctype html><html lang="en"><title>Benchmark</title><script defer src="${script}"></script>
      <div style="height: ${100 * screensDown}vh"></div>
      ${(markup + SECTION).repeat(games)}${SECTION.repeat(LONGEST - games)}`,
    );
    return server.origin + path;
  }
  return { ...server, article };
}
