import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import jsmin from 'jsmin';
import { minify } from 'terser';
import { temporaryFolder } from '../../support/folder.js';
import { BUNDLE } from '../../support/server.js';
import { appearanceOf } from '../../support/access/appearance.js';
import { eventsOf, finish, readyGame } from '../../support/finish.js';
import {
  ALL_GAMES,
  BLOCKING_SCRIPT,
  elsewhere,
  embed,
  openHost,
  pageOf,
  publish,
  SCRIPT,
  SCRIPT_PATH,
  scriptOf,
  site,
  TAGS,
} from '../../support/host-page.js';
import { bundle, PAIRS, ROWS } from '../../support/samples.js';

const code = await readFile(BUNDLE, 'utf8');

describe('delivery', () => {
  const SCRIPTS = {
    defer: SCRIPT,
    async: `<script async src="${SCRIPT_PATH}"></script>`,
    'in the head, before the markup': BLOCKING_SCRIPT,
    'type="module"': `<script type="module" src="${SCRIPT_PATH}"></script>`,
    'another origin without CORS': `<script src="${elsewhere.origin}${SCRIPT_PATH}"></script>`,
    'inlined in the page': `<script>${code}</script>`,
  };
  for (const [name, script] of Object.entries(SCRIPTS)) {
    test(name, async (t) => {
      await finish(await openHost(t, { script, body: embed('memory-test') }), 'sequence');
    });
  }

  test('injected after load', async (t) => {
    const host = await openHost(t, { script: '' });
    await host.page.addScriptTag({ url: SCRIPT_PATH });
    await finish(host, 'position-memory');
  });

  test('a deck that arrives in two packets is dealt whole', async (t) => {
    const [start, rest] = pageOf({
      script: BLOCKING_SCRIPT,
      body: `<memory-match><table slot="deck">${ROWS[0]}<!--pause-->${ROWS[1]}${ROWS[2]}</table></memory-match>`,
    }).split('<!--pause-->');
    let sendRest;
    site.routes['/slow'] = (request, response) => {
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).write(start);
      sendRest = () => response.end(rest);
    };
    const host = await openHost(t, { url: '/slow', waitUntil: 'commit' });
    await host.page.locator('td').first().waitFor({ state: 'attached' });
    sendRest();
    await host.page.waitForLoadState();
    assert.equal((await finish(host, 'memory-match', { pairs: PAIRS })).progress, 3);
  });

  test('file://', async (t) => {
    const folder = temporaryFolder({
      'games.js': code,
      'index.html': pageOf({ script: '<script defer src="games.js"></script>' }),
    });
    t.after(folder.remove);
    const url = pathToFileURL(join(folder.path, 'index.html')).href;
    await finish(await openHost(t, { url }), 'grid');
  });

  test('a windows-1252 page keeps its Spanish', async (t) => {
    const root = 'lang="es"';
    const headers = { 'content-type': 'text/html; charset=windows-1252' };
    const host = await openHost(t, { root, headers });
    assert.equal(await host.page.evaluate(() => document.characterSet), 'windows-1252');
    const expected = await appearanceOf(await openHost(t, { root }));
    assert.match(expected.join(), /[áéíóú]/);
    assert.deepEqual(await appearanceOf(host), expected);
    await finish(host, 'number-span');
  });

  test('quirks mode', async (t) => {
    const host = await openHost(t, { url: publish(pageOf().replace('<!doctype html>', '')) });
    assert.equal(await host.page.evaluate(() => document.compatMode), 'BackCompat');
    assert.deepEqual(await appearanceOf(host), await appearanceOf(await openHost(t)));
    await finish(host, 'memory-match');
  });
});

describe('loaded twice', () => {
  const twoPosts = (first, second) =>
    `<article>${first}${embed('memory-test', 'id="first"')}</article><article>${second}${embed('position-memory')}</article>`;

  async function assertOneCopyRuns(host) {
    await readyGame(host, '#first');
    await host.driver.press('Escape', 'Escape');
    assert.equal((await eventsOf(host, 'game-cover', 'game-uncover')).length, 2, 'one per shell');
    await host.driver.press('Escape', 'Escape');
    assert.equal((await eventsOf(host, 'game-uncover')).length, 2);
    await finish(host, 'sequence');
  }

  test('two posts, each with the snippet', async (t) => {
    const host = await openHost(t, { script: '', body: twoPosts(SCRIPT, SCRIPT) });
    await assertOneCopyRuns(host);
    await finish(host, 'position-memory');
  });

  test('the script beside an application that imports the package', async (t) => {
    const application = scriptOf(await bundle('import "memory-games";'), 'defer');
    for (const body of [twoPosts(SCRIPT, application), twoPosts(application, SCRIPT)]) {
      await assertOneCopyRuns(await openHost(t, { script: '', body }));
    }
  });
});

describe('optimisers', () => {
  const OPTIMISERS = {
    renamed: () => code,
    'concatenated between other scripts': () =>
      ['"use strict"; window.first = 1;', code, '(function () { window.last = 1; })();'].join('\n'),
    'concatenated after a script with no semicolon': () => `window.first = function () {}\n${code}`,
    'minified again by JSMin': () => jsmin.jsmin(code, 3),
    'minified again by Terser': async () => (await minify(code)).code,
  };
  const body = `<div lang="es">${ALL_GAMES}</div>`;
  const stylesOf = ({ page }) =>
    page.$$eval(['game-shell', ...TAGS].join(), (elements) =>
      elements
        .flatMap((element) => [...element.shadowRoot.adoptedStyleSheets])
        .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
    );
  const lookOf = async (host) => [await appearanceOf(host), await stylesOf(host)];
  let expected;

  test('JSMin changes no part of the code, played or not', () => {
    const printed = (source) =>
      transformSync(source, { minifyWhitespace: true, legalComments: 'none' }).code;
    // It makes a space of a tab, which only Lit's patterns for white space have.
    assert.ok(
      printed(jsmin.jsmin(code, 3)) ===
        printed(code).replaceAll('[ \t', '[  ').replaceAll('[^ \t', '[^  '),
    );
  });

  for (const [name, optimise] of Object.entries(OPTIMISERS)) {
    test(name, async (t) => {
      expected ??= await lookOf(await openHost(t, { body }));
      const host = await openHost(t, { body, script: scriptOf(await optimise(), 'defer') });
      assert.deepEqual(await lookOf(host), expected);
      await finish(host, 'grid');
    });
  }
});
