// Any mix of the one-game scripts, the all-games script and the loader shares a page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { DIST, ROOT } from '../../support/server.js';
import { eventsOf, finish } from '../../support/finish.js';
import { embed, openHost, SCRIPT, scriptOf, TAGS } from '../../support/host-page.js';
import { append, filesFetched, LOADER, SCREENS_DOWN } from '../../support/loader.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json')));
const built = (file) => readFileSync(join(DIST, file), 'utf8');
const script = (file) => `<script defer src="/${file}"></script>`;
const div = (tag) => `<div data-memory-game="${tag}">Needs JavaScript.</div>`;

const SCRIPTS = {
  position: script('position-memory.min.js'),
  test: script('memory-test.min.js'),
  all: SCRIPT,
  loader: LOADER,
  es: script('locales/es.js'),
};
const scripts = (names) => names.replace(/\w+/g, (name) => SCRIPTS[name]);
const QUIZ =
  '<game-shell><memory-quiz><dl slot="deck"><dt>a<dd>b<dt>c<dd>d</dl></memory-quiz></game-shell>';
const TWO_GAMES = embed('position-memory') + div('memory-test');

async function bothDrawn({ page }) {
  for (const tag of ['position-memory', 'memory-test']) {
    await page.locator(`${tag} [part~="boss"]`).waitFor();
  }
}

for (const tag of TAGS) {
  test(`${tag}.min.js has that game alone, and makes no request`, async (t) => {
    const host = await openHost(t, { script: scriptOf(built(`${tag}.min.js`)), body: div(tag) });
    await host.page.locator(`${tag} [part~="boss"]`).waitFor();
    const defined = (tags) => tags.filter((name) => customElements.get(name));
    assert.deepEqual(await host.page.evaluate(defined, TAGS), [tag]);
    assert.equal((await host.page.requests()).length, 2, 'the page and the script');
    assert.deepEqual(host.problems, []);
  });
}

describe('one cover, one consent, one language and the same records', () => {
  for (const order of [
    'es position test',
    'test es position',
    'position test es',
    'position all',
    'all position position',
    'position loader',
    'loader test',
    'loader all loader',
    'all loader',
    'test loader all position',
  ]) {
    test(order, async (t) => {
      const root = 'lang="es" data-game-consent="none"';
      const host = await openHost(t, { script: scripts(order), body: TWO_GAMES, root });
      const { page, driver } = host;
      const keys = () => page.evaluate(() => Object.keys(localStorage));
      await bothDrawn(host);
      await page.locator('position-memory [part="frame"][lang="es"]').waitFor();
      await page.locator('memory-test [part="frame"][lang="es"]').waitFor();

      await page.evaluate(() => document.querySelector('game-shell').cover());
      const covered = await page.$$eval('game-shell', (all) => all.map((it) => it.covered));
      assert.deepEqual(covered, [true, true]);
      await driver.press('Escape', 'Escape');
      assert.equal((await eventsOf(host, 'game-uncover')).length, 2, 'one for each shell');

      await finish(host, 'sequence', { isStored: false });
      assert.deepEqual(await keys(), []);
      await page.evaluate(() => (document.documentElement.dataset.gameConsent = 'storage'));
      assert.notDeepEqual(await keys(), []);
      await page.evaluate(() => window.MemoryGames.clearRecords());
      assert.deepEqual(await keys(), []);
      assert.deepEqual(host.problems, []);
    });
  }
});

test('the loader fetches only what the other scripts lack', async (t) => {
  const host = await openHost(t, {
    script: scripts('position loader'),
    body: '',
    root: 'lang="de"',
  });
  await append(host.page, TWO_GAMES);
  await bothDrawn(host);
  await host.page.getByRole('button', { name: 'Neustart' }).first().waitFor();
  assert.deepEqual(await filesFetched(host.page), ['de', 'memory-games', 'memory-test']);
});

test('a script fills the loader’s placeholders, and keeps what the page said', async (t) => {
  const own = scriptOf("MemoryGames.addLocale('en', { restart: 'Anew' })", 'defer');
  const body = SCREENS_DOWN + div('position-memory');
  const { page } = await openHost(t, { script: LOADER + own + SCRIPTS.position, body });
  await page.locator('position-memory').scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: 'Anew' }).waitFor();
  assert.equal(await page.locator('[data-game-waiting]').count(), 0);
});

test('one game’s script clears the records of the others too', async (t) => {
  const { page } = await openHost(t, { script: SCRIPTS.position, body: '' });
  const left = await page.evaluate(() => {
    localStorage.memory_best = localStorage['a:memory_test_history'] = '{}';
    window.MemoryGames.clearRecords();
    return Object.keys(localStorage);
  });
  assert.deepEqual(left, []);
});

describe('two versions', () => {
  const newer = (file) =>
    scriptOf(
      built(file).replaceAll(version, '99.0.0').replace('Symbol.for("memory-games.', '$&next'),
      'defer',
    );

  test('a later one defines the games that are missing, and warns once', async (t) => {
    const later = newer('memory-test.min.js') + newer('memory-games.min.js') + SCRIPTS.es;
    const host = await openHost(t, {
      script: SCRIPTS.position + later,
      body: TWO_GAMES,
      root: 'lang="es"',
    });
    await host.page.locator('memory-test [part="frame"][lang="es"]').waitFor();
    assert.equal(await host.page.evaluate(() => window.MemoryGames.version), version);
    assert.match(host.problems.shift(), /loads both .* and 99\.0\.0/);
    await finish(host, 'sequence');
  });

  const RELEASED = scriptOf(
    readFileSync(join(ROOT, 'test/fixtures/release-c37250e/memory-games.min.js')),
    'defer',
  );
  for (const [name, order] of Object.entries({
    'before a script': RELEASED + script('memory-quiz.min.js'),
    'before the loader': RELEASED + LOADER,
    'after the loader': LOADER + RELEASED,
  })) {
    test(`a page with release c37250e ${name} plays, and gains the quiz`, async (t) => {
      const host = await openHost(t, { script: order, body: QUIZ + TWO_GAMES });
      await host.page.locator('memory-quiz [part~="start"]').click();
      await host.page.locator('memory-quiz [part~="prompt"]').waitFor();
      await host.page.locator('[data-memory-game="memory-test"]').scrollIntoViewIfNeeded();
      await bothDrawn(host);
      assert.deepEqual(
        host.problems.filter((text) => !text.includes('loads both 0.1.0')),
        [],
      );
    });
  }
});

test('a script is ASCII, and its source map leads from each part to the source', () => {
  const code = built('memory-match.min.js');
  assert.doesNotMatch(code, /[^\0-~]/);
  const map = new SourceMap(JSON.parse(built(code.match(/sourceMappingURL=(.*)/)[1])));
  for (const text of ['"memory-games-ready"', '"data-game-consent"', '"memory_best"']) {
    const before = code.slice(0, code.lastIndexOf(text)).split('\n');
    const { originalSource, originalLine } = map.findEntry(before.length - 1, before.at(-1).length);
    const line = built(originalSource).split('\n')[originalLine];
    assert.ok(line.includes(text.slice(1, -1)), `${text} is not in ${originalSource}: ${line}`);
  }
});
