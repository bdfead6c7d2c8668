import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { recipe } from '../support/docs.js';
import { DIST } from '../support/server.js';
import { finish } from '../support/finish.js';
import { elsewhere, embed, openHost, SCRIPT, scriptOf, TAGS } from '../support/host-page.js';
import {
  append,
  LOADER,
  LOADER_PATH,
  SCREENS_DOWN,
  filesFetched,
  frames,
} from '../support/loader.js';
import { SMALL_MATCH } from '../support/samples.js';

const DIV = '<div data-memory-game="memory-match">This game needs JavaScript.</div>';
const FORMS = { 'a tag': embed('memory-match'), 'a div': DIV };

const open = (t, body, options) => openHost(t, { script: LOADER, body, ...options });
const drawn = (page, tag = 'memory-match') => page.locator(`${tag} [part~="boss"]`).waitFor();

for (const [form, markup] of Object.entries(FORMS)) {
  describe(form, () => {
    test('three screens down fetches nothing until the reader nears it, and the page stays still', async (t) => {
      const host = await open(t, `${SCREENS_DOWN}${markup}<p id="after">After</p>`);
      const { page } = host;
      const end = () => page.locator('#after').evaluate((node) => node.offsetTop);
      await frames(page);
      const before = await end();
      assert.deepEqual(await filesFetched(page), ['memory-games']);
      const tree = await page.locator('body').ariaSnapshot();
      assert.match(tree, /group "Memory Match"/);

      await page.evaluate(() => scrollTo(0, 1.5 * innerHeight));
      await drawn(page);
      assert.deepEqual(await filesFetched(page), ['core', 'decks', 'memory-games', 'memory-match']);
      assert.equal(await end(), before);
      assert.equal(
        await page
          .locator('[data-game-waiting], body > [role], :is(div, memory-match)[tabindex="0"]')
          .count(),
        0,
      );
      assert.deepEqual(host.problems, []);
    });

    test('is reached by Tab, and the game then has focus', async (t) => {
      const { page } = await open(t, `${SCREENS_DOWN}${markup}<a href="#">After</a>`);
      await page.keyboard.press('Tab');
      await page.locator('[part="frame"]:focus').waitFor();
      await page.keyboard.press('Tab');
      assert.ok(await page.locator('[part~="boss"]:focus').count());
    });

    test('is found when it is added later', async (t) => {
      const { page } = await open(t, '');
      await append(page, markup);
      await drawn(page);
      await append(page, markup.replaceAll('memory-match', 'position-memory'));
      await drawn(page, 'position-memory');
    });

    for (const file of ['core', 'memory-match']) {
      test(`shows its fallback where ${file} fails, and plays after "Try again"`, async (t) => {
        const { page } = await open(t, '');
        await page.route(`**/lazy/${file}.*`, (route) => route.abort(), { times: 2 });
        await append(page, markup);
        const retry = page.getByRole('button', { name: 'Try again' });
        await retry.click();
        await retry.and(page.locator(':focus')).waitFor();
        assert.ok(await page.getByText('This game needs JavaScript.').isVisible());
        await page.keyboard.press('Enter');
        await page.locator('[part="frame"]:focus').waitFor();
        assert.equal(await page.locator('[data-game-retry]').count(), 0);
      });
    }
  });
}

test('every game plays from another origin, under the documented policy', async (t) => {
  const policy = recipe('Content Security Policy', 'http').split(': ')[1];
  const trusted = "require-trusted-types-for 'script'; trusted-types lit-html memory-games";
  const host = await open(
    t,
    SMALL_MATCH +
      TAGS.filter((tag) => tag !== 'memory-match')
        .map((tag) => embed(tag))
        .join(''),
    {
      script: `<script defer src="${elsewhere.origin}${LOADER_PATH}"></script>`,
      headers: { 'content-security-policy': `${policy} ${elsewhere.origin}; ${trusted}` },
    },
  );
  for (const [name, tag = name] of [
    ['memory-match'],
    ['position-memory'],
    ['grid', 'memory-test'],
  ]) {
    await host.page.locator(tag).scrollIntoViewIfNeeded();
    await finish(host, name);
  }
});

test('takes its files from data-base, with the nonce of its own tag', async (t) => {
  const copy = readFileSync(join(DIST, LOADER_PATH), 'utf8');
  const host = await open(t, DIV, {
    script: scriptOf(copy, 'data-base="/lazy" nonce="abc"'),
    headers: { 'content-security-policy': "script-src 'nonce-abc'" },
  });
  await drawn(host.page);
  assert.deepEqual(host.problems, []);
});

test('a game reads nothing from storage before its shell’s options apply', async (t) => {
  const first = () => {
    window.reads = [];
    Storage.prototype.getItem = (key) => void window.reads.push(key);
  };
  const body = `<game-shell storage="none">${embed('memory-match')}${DIV}</game-shell>`;
  const { page } = await open(t, body, { first });
  await page.locator('[part~="card"]').nth(31).waitFor();
  assert.deepEqual(await page.evaluate(() => window.reads), []);
});

test('a field inside a shell keeps focus when the code arrives', async (t) => {
  const { page } = await open(t, '<game-shell><input><main></main></game-shell>');
  await page.locator('input').focus();
  await page.locator('main').evaluate((main, html) => (main.innerHTML = html), DIV);
  await drawn(page);
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'input');
});

test('mount() finds the games in a shadow root', async (t) => {
  const { page } = await open(t, '<main lang="de"></main>');
  await page.evaluate((html) => {
    const root = document.querySelector('main').attachShadow({ mode: 'open' });
    root.innerHTML = html;
    window.MemoryGames.mount(root);
  }, DIV);
  await page.getByRole('button', { name: 'Neustart' }).waitFor();
});

test('says what is wrong with an unknown game, and shows its fallback', async (t) => {
  const { page, problems } = await open(t, '<div data-memory-game="chess">No chess.</div>');
  await page.locator('div:not([aria-busy])', { hasText: 'No chess.' }).waitFor();
  assert.match(problems.join(), /Unknown data-memory-game="chess"/);
});

describe('languages', () => {
  test('fetches the one that a game needs, beneath what the page said at once', async (t) => {
    const own = scriptOf("MemoryGames.addLocale('de', { restart: 'Von vorn' })", 'defer');
    const { page } = await open(t, embed('memory-match'), { root: 'lang="de-AT"', head: own });
    await page.getByRole('button', { name: 'Von vorn' }).waitFor();
    await page.getByRole('button', { name: 'Leicht' }).waitFor();
    assert.deepEqual(await filesFetched(page), [
      'core',
      'de',
      'decks',
      'memory-games',
      'memory-match',
    ]);

    await page.evaluate(() => (document.documentElement.lang = 'es'));
    await page.getByRole('button', { name: 'Reiniciar' }).waitFor();
  });

  test('finds one by its former code, and Chinese by any script or region', async (t) => {
    const { page } = await open(t, embed('memory-match'));
    const hardIn = { 'zh-Hans': '困难', iw: 'קשה', 'zh-CN': '困难', in: 'Sulit', 'zh-TW': '困难' };
    for (const [lang, name] of Object.entries(hardIn)) {
      await page.evaluate((lang) => (document.documentElement.lang = lang), lang);
      await page.getByRole('button', { name }).waitFor();
    }
  });

  test('says in it that the game did not load', async (t) => {
    const { page } = await open(t, '', { root: 'lang="es"' });
    await page.route('**/lazy/core.*', (route) => route.abort(), { times: 1 });
    await append(page, DIV);
    const note = page.locator('[role="status"][lang="es"]', { hasText: 'conexión' });
    await note.getByRole('button').click();
    await page.getByRole('button', { name: 'Reiniciar' }).waitFor();
  });

  test('plays in English where the language fails', async (t) => {
    const { page } = await open(t, '', { root: 'lang="de"' });
    await page.route('**/lazy/de.*', (route) => route.abort());
    await append(page, DIV);
    await page.getByRole('button', { name: 'Restart' }).waitFor();
  });
});

test('clearRecords() deletes the games’ keys at once, and fetches nothing for that', async (t) => {
  const { page } = await open(t, SCREENS_DOWN + DIV);
  const left = await page.evaluate(() => {
    localStorage.memory_best =
      localStorage['a:b:memory_saved_runs'] =
      localStorage.my_memory_best =
        '{}';
    sessionStorage.memory_test_history = '[]';
    window.MemoryGames.clearRecords();
    return Object.keys({ ...localStorage, ...sessionStorage });
  });
  assert.deepEqual(left, ['my_memory_best']);
  assert.deepEqual(await filesFetched(page), ['memory-games']);
});

test('clearRecords() reaches a store of the page’s own', async (t) => {
  const { page } = await open(t, SCREENS_DOWN + embed('memory-match', '', 'namespace="a"'));
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const removeItem = (key) => key === 'a:memory_best' && resolve();
        document.querySelector('game-shell').store = {
          getItem: () => '{}',
          setItem() {},
          removeItem,
        };
        window.MemoryGames.clearRecords();
      }),
  );
  assert.deepEqual(await filesFetched(page), ['core', 'memory-games']);
});

test('offers the same functions as the single script', async (t) => {
  const keysWith = async (script) =>
    (await open(t, '', { script })).page.evaluate(() => Object.keys(window.MemoryGames).sort());
  assert.deepEqual(await keysWith(LOADER), await keysWith(SCRIPT));
});
