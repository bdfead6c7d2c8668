// No code block gets into the manual without a test, or a reason for having none.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { BLOCKS, PAGES } from '../support/docs.js';
import { ROOT } from '../support/server.js';

/** Blocks that are run without `recipe()`, and what runs them. */
const RUN_OTHERWISE = {
  'Events and analytics (js)': 'test/e2e/pages/analytics.test.js',
  'Consent (html)': 'test/e2e/pages/analytics.test.js',
  'Consent (js)': 'test/e2e/pages/analytics.test.js',
  'Placeholders and plurals (js)': 'test/e2e/access/languages.test.js',
  'Installing (sh)': 'test/package/install.test.js',
};

/** These need a platform or an account that the tests lack, and docs/tested.md must name each. */
const NOT_RUN = [
  'Drupal (text)',
  'Ghost (handlebars)',
  'Jekyll (liquid)',
  'Shopify (liquid)',
  'Making a release (sh)',
];

/** A diagram of the folders, and the commands that start the site and these very tests. */
const NOT_SNIPPETS = ['Architecture (text)', 'memory-games (sh)'];

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const nameOf = ({ heading, language }) => `${heading} (${language})`;

const taken = readdirSync(join(ROOT, 'test'), { recursive: true })
  .filter((path) => path.endsWith('.js'))
  .flatMap((path) => [...read(`test/${path}`).matchAll(/recipe\(\s*(['"])(.+?)\1,\s*'(.+?)'/g)])
  .map(([, , heading, language]) => nameOf({ heading, language }));

test('a test takes each block of the manual, bar those that are listed here', () => {
  // test/package/outside.test.js finds that guide's blocks in the n-back, and plays it.
  const blocks = BLOCKS.filter(({ page }) => !page.endsWith('write-a-game.md'));
  const others = blocks.map(nameOf).filter((name) => !taken.includes(name));
  const listed = [...Object.keys(RUN_OTHERWISE), ...NOT_RUN, ...NOT_SNIPPETS];
  assert.deepEqual(others.sort(), listed.sort());
});

test('the manual says which blocks are not run', () => {
  const untested = read('docs/tested.md')
    .match(/Never tried:.*|[^\n]{20} outside the tests/g)
    .join();
  for (const name of NOT_RUN) assert.match(untested, new RegExp(name.split(' (')[0], 'i'));
});

test('the manual’s commands name scripts that the package has', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const named = PAGES.flatMap((page) => [
    ...read(page).matchAll(/npm (?:run ([\w:]+)|(start|test)\b)/g),
  ]).map(([, script, standard]) => script ?? standard);
  assert.ok(named.includes('start'));
  assert.deepEqual(
    named.filter((name) => !scripts[name]),
    [],
  );
});
