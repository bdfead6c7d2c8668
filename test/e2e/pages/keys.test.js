import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { eventsOf, finish, readyGame } from '../../support/finish.js';
import { ALL_GAMES, embed, openHost } from '../../support/host-page.js';

/** Runs first in the page: shortcuts of its own, as a slide show or a forum has. */
function listenAsHost() {
  window.heard = [];
  for (const type of ['keydown', 'keypress']) {
    document.addEventListener(type, ({ key, defaultPrevented }) => {
      if (type === 'keydown' || !window.heard.includes(key)) {
        window.heard.push(defaultPrevented ? `${key} (prevented)` : key);
      }
    });
  }
  addEventListener('submit', (event) => window.heard.push('submit') && event.preventDefault());
}

const open = (t, body) =>
  openHost(t, { body, first: listenAsHost, head: '<style>body { height: 5000px }</style>' });
const takeHeard = ({ page }) => page.evaluate(() => window.heard.splice(0));
const scrollOf = ({ page }) => page.evaluate(() => scrollY);
const ARROWS = ['ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft'];

describe('host keys', () => {
  test("Position Memory's keys stay in the game, and others reach the page", async (t) => {
    const host = await open(t, embed('position-memory'));
    const game = await readyGame(host, 'position-memory');
    await game.click('hide-now');
    await host.driver.press('3', ...ARROWS, ' ', '1', 'ArrowDown', 'ArrowRight', 'Enter');
    const placed = (await game.parts('piece')).filter(({ square }) => square >= 0);
    assert.deepEqual(
      placed.map(({ square }) => square),
      [0, 4],
    );
    assert.deepEqual(await takeHeard(host), []);
    assert.equal(await scrollOf(host), 0);

    await host.driver.press('j', '9', 'Control+1', 'Escape');
    assert.deepEqual(await takeHeard(host), ['j', '9', 'Control', '1', 'Escape']);
    await game.click('restart');
    await finish(host, 'position-memory');
  });

  test("Memory Match's keys stay in the game, at the board's edge too", async (t) => {
    const host = await open(t, embed('memory-match'));
    const game = await readyGame(host, 'memory-match');
    await game.click('card', 0);
    await host.driver.press('ArrowUp', ...ARROWS, 'Home', 'End', 'ArrowDown', ' ', 'Enter', ' ');
    assert.equal((await game.parts('card face-up')).length, 2);
    assert.deepEqual(await takeHeard(host), []);
    assert.equal(await scrollOf(host), 0);

    await host.driver.press('1');
    assert.deepEqual(await takeHeard(host), ['1']);
    await game.click('restart');
    await finish(host, 'memory-match');
  });

  test("Memory Test's pad keys and button presses stay in the game", async (t) => {
    const host = await open(t, embed('memory-test', 'challenge="sequence" seed="keys"'));
    const game = await readyGame(host, 'memory-test');
    await host.page.locator('[part~="start"]').press(' ');
    await host.driver.wait(1500);
    await host.driver.press('1');
    assert.equal((await eventsOf(host, 'game-progress', 'game-mistake')).length, 1);
    assert.deepEqual(await takeHeard(host), []);
    assert.equal(await scrollOf(host), 0);
    await game.click('back');
    await finish(host, 'sequence');
  });

  test('a surrounding form is not submitted, and gains no field', async (t) => {
    const host = await open(t, `<form>${ALL_GAMES}<button>Send</button></form>`);
    await finish(host, 'number-span');
    assert.deepEqual(await takeHeard(host), []);
    assert.equal(await host.page.evaluate(() => document.forms[0].length), 1);
  });

  test('a surrounding dialog stays open, and keeps Escape for itself', async (t) => {
    const body = `<dialog><form method="dialog">${embed('memory-test')}</form></dialog>`;
    const host = await open(t, body);
    const dialog = host.page.locator('dialog');
    await dialog.evaluate((element) => element.showModal());
    await finish(host, 'number-span');

    const game = await readyGame(host, 'memory-test');
    await game.click('boss');
    await game.click('resume');
    assert.ok(await dialog.isVisible());
    await host.driver.press('Escape', 'Escape');
    assert.ok(await dialog.isHidden());
    assert.equal((await eventsOf(host, 'game-cover')).length, 1);
  });

  test('with focus elsewhere, only Escape is watched', async (t) => {
    const host = await open(t, `<input aria-label="Search"><a href="#">Home</a>${ALL_GAMES}`);
    const keys = ['1', 'ArrowRight', 'Enter', ' ', 'Escape', 'Escape'];
    await readyGame(host, 'position-memory');
    await host.page.getByLabel('Search').focus();
    await host.driver.press(...keys);
    assert.deepEqual(await eventsOf(host, 'game-start', 'game-cover'), []);

    await host.page.getByLabel('Search').blur();
    await host.driver.press('1', 'ArrowRight', 'Enter', 'Escape', 'Escape');
    assert.deepEqual(await takeHeard(host), [...keys, ...keys.filter((key) => key !== ' ')]);
    assert.deepEqual(await eventsOf(host, 'game-start'), []);
    assert.equal((await eventsOf(host, 'game-cover')).length, 3, 'one for each shell');
    await host.driver.press('Escape', 'Escape');
    await finish(host, 'sequence');
  });
});
