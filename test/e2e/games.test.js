import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, playwrightDriver } from '../support/play.js';
import { eventsOf, finish, readyGame, stored } from '../support/finish.js';
import { elsewhere, embed, openHost, SCRIPT_PATH } from '../support/host-page.js';

const SCRIPT_URL = elsewhere.origin + SCRIPT_PATH;
const script = `<script defer src="${SCRIPT_URL}"></script>`;

const KEYS = {
  'position-memory': ['position_memory_best'],
  'memory-match': ['memory_best'],
  'memory-test': ['memory_test_best', 'memory_test_history'],
};

const storedKeys = ({ page }) => page.evaluate(() => Object.keys(localStorage).sort());

for (const [name, { tag }] of Object.entries(GAMES)) {
  test(`${name} plays to its end from another origin, and its record survives a reload`, async (t) => {
    const host = await openHost(t, {
      script,
      body: embed(tag, tag === 'memory-test' ? `challenge="${name}"` : ''),
      browserContext: { reducedMotion: 'no-preference' },
    });
    const { page } = host;
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    const firstScreen = async () => (await (await readyGame(host, tag)).parts('frame'))[0].text;
    const withoutRecord = await firstScreen();
    assert.deepEqual(await storedKeys(host), [], 'nothing is written before a run ends');

    // Playwright's own clicks wait for the animations, as a person would.
    const driver = { ...playwrightDriver(page), wait: host.driver.wait };
    const end = await finish({ ...host, driver }, name, { drag: true });
    assert.equal(end.standard, true);
    assert.deepEqual(await storedKeys(host), KEYS[tag]);
    assert.deepEqual(
      requests.filter((url) => !url.endsWith('favicon.ico')),
      [],
    );

    await page.reload();
    await page.waitForFunction(() => window.gameEvents.length);
    const [view] = await eventsOf(host, 'game-view');
    assert.equal(view.detail.best, end.score);
    assert.notEqual(await firstScreen(), withoutRecord, 'the first screen shows the record');
    if (tag === 'memory-test') {
      const rows = await stored(host, 'memory_test_history');
      assert.deepEqual(rows, [{ at: rows[0].at, challenge: name, score: end.score }]);
    }
  });
}

test('the script adds one global besides those of Lit', async (t) => {
  const { page } = await openHost(t, { script: '' });
  const globals = () => page.evaluate(() => Object.getOwnPropertyNames(window));
  const before = await globals();
  await page.addScriptTag({ url: SCRIPT_URL });
  const added = (await globals()).filter((name) => !before.includes(name));
  assert.deepEqual(
    added.filter((name) => !/^(lit|reactiveElement)/.test(name)),
    ['MemoryGames'],
  );
});

test('without the script, readers see the fallback', async (t) => {
  const { page } = await openHost(t, { script: '', body: embed('memory-match') });
  assert.ok(await page.getByText('This game needs JavaScript.').isVisible());
  await page.addScriptTag({ url: SCRIPT_URL });
  await page.getByText('This game needs JavaScript.').waitFor({ state: 'hidden' });
});

test('a press counts though the face under it is gone by the release', async (t) => {
  const host = await openHost(t, { body: embed('memory-match', 'seed="press"') });
  const { page } = host;
  const game = await readyGame(host, 'memory-match');
  await game.click('card', 0);
  await game.click('card', 1);
  const { x, y } = await host.driver.pointOf(game.target('card', 1));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.clock.runFor(2000);
  assert.deepEqual(await game.parts('face'), []);
  await page.mouse.up();
  assert.equal((await game.parts('card face-up')).length, 1);
});
