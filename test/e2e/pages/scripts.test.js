import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { describe, test } from 'node:test';
import { eventsOf, finish, stored } from '../../support/finish.js';
import {
  ALL_GAMES,
  embed,
  openHost,
  pageOf,
  publish,
  SCRIPT,
  scriptOf,
} from '../../support/host-page.js';
import { addToBuiltIns, replaceBuiltIns, replaceGlobals } from '../../support/old-libraries.js';
import { quickDriver } from '../../support/drivers/quick.js';
import { DECK, PAIRS, picture } from '../../support/samples.js';

const requireJs = await readFile(new URL(import.meta.resolve('requirejs/require.js')), 'utf8');

describe('old libraries', () => {
  const LIBRARIES = {
    'a global define (RequireJS), module and exports': `${requireJs}\nvar module = { exports: {} }, exports = module.exports;`,
    'replaced built-ins': `(${replaceBuiltIns})();`,
    'replaced globals': `(${replaceGlobals})();`,
    'additions to built-ins': `(${addToBuiltIns})();`,
  };
  for (const [name, library] of Object.entries(LIBRARIES)) {
    test(name, async (t) => {
      const body = `${embed('memory-test')}<memory-match>${DECK}</memory-match><div data-memory-game="position-memory"></div>`;
      const host = await openHost(t, { script: scriptOf(library) + SCRIPT, body });
      assert.deepEqual(host.problems, []);
      await finish(host, 'position-memory');
      const match = await finish(host, 'memory-match', { pairs: PAIRS });
      await finish(host, 'grid');

      await host.page.reload();
      await finish(host, 'sequence');
      const history = await stored(host, 'memory_test_history');
      assert.deepEqual(
        history.map(({ challenge }) => challenge),
        ['sequence', 'grid'],
      );
      assert.deepEqual(await stored(host, 'memory_test_best'), { grid: 3, sequence: 1 });
      assert.equal((await stored(host, 'memory_variant_best'))[0].best, match.score);
    });
  }

  test('elements whose ids and names shadow globals', async (t) => {
    const body = `<h2 id="MemoryGames">Games</h2><p id="define"></p><p id="exports"></p><div data-memory-game="memory-test"></div>`;
    const host = await openHost(t, { body });
    assert.equal(await host.page.evaluate(() => typeof window.MemoryGames.mount), 'function');
    await finish(host, 'sequence');
  });
});

describe('a strict Content Security Policy', () => {
  const STRICT = "default-src 'none'; script-src 'self'";
  const TRUSTED_TYPES = `${STRICT}; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'`;
  const openUnder = (t, policy, options) =>
    openHost(t, {
      headers: { 'content-security-policy': policy },
      first: () =>
        addEventListener('securitypolicyviolation', (event) =>
          console.error(`Violation of ${event.violatedDirective}: ${event.blockedURI}`),
        ),
      ...options,
    });

  test('with nothing allowed but the script', async (t) => {
    const host = await openUnder(t, STRICT, { body: ALL_GAMES });
    await finish(host, 'position-memory', { drag: true });
    await finish(host, 'memory-match');
    await finish(host, 'number-span');
    await finish(host, 'number-span', { best: 3 });
  });

  test('with Trusted Types, two copies of the script and the page cover', async (t) => {
    const body = `${SCRIPT}<game-shell boss-key="page"><memory-match>${DECK}</memory-match><memory-test sound></memory-test></game-shell><div data-memory-game="position-memory"></div>`;
    const host = await openUnder(t, TRUSTED_TYPES, { body });
    await finish(host, 'memory-match', { pairs: PAIRS });
    await host.driver.press('Escape', 'Escape', 'Escape', 'Escape');
    assert.equal((await eventsOf(host, 'game-uncover')).length, 2);
    await finish(host, 'sequence');
    await finish(host, 'position-memory');
  });

  test('with img-src for a picture deck', async (t) => {
    const pictures = ['red', 'blue'].map(
      (name) => `<img src="${publish(picture(name), { extension: 'svg' })}" alt="${name}">`,
    );
    const body = `<memory-match><div slot="deck">${pictures.join('')}</div></memory-match>`;
    await finish(await openUnder(t, `${TRUSTED_TYPES}; img-src 'self'`, { body }), 'memory-match');
  });
});

describe('a sandboxed frame', () => {
  test('plays without storage or forms, and keeps records for the life of the page', async (t) => {
    const framed = publish(pageOf({ body: embed('memory-test') }));
    const body = `<iframe sandbox="allow-scripts" width="520" height="760" src="${framed}"></iframe>`;
    const outer = await openHost(t, { script: '', body });
    const frame = outer.page.frames()[1];
    await assert.rejects(
      frame.evaluate(() => localStorage),
      /SecurityError/,
    );

    const host = { ...outer, driver: quickDriver(frame) };
    const unstored = { isStored: false, errors: ['storage'] };
    await finish(host, 'number-span', unstored);
    await finish(host, 'number-span', { ...unstored, best: 3 });
  });
});
