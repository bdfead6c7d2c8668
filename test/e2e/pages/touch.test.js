import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { eventsOf, finish, readyGame } from '../../support/finish.js';
import { beginRecall } from '../../support/access/geometry.js';
import { embed, openHost } from '../../support/host-page.js';
import { quickDriver } from '../../support/drivers/quick.js';

async function openPhone(t, tag, attributes) {
  const host = await openHost(t, {
    // Wider than the screen, so that the browser would zoom on a double tap.
    head: '<meta name="viewport" content="width=480"><style>body { height: 5000px }</style>',
    body: embed(tag, attributes),
    browserContext: { viewport: { width: 400, height: 800 }, hasTouch: true, isMobile: true },
  });
  const devtools = await host.page.context().newCDPSession(host.page);
  const touch = (type, ...fingers) =>
    devtools.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: fingers.map((finger, id) => ({ id, ...finger })),
    });
  async function slide(from, to) {
    await touch('Start', from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await touch('Move', {
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      });
    }
  }
  /** Stamped with its own times, so that it is as fast on a slow machine. */
  async function doubleTap(point) {
    const start = Date.now() / 1000;
    for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const timestamp = start + step * 0.06;
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [point], timestamp });
    }
  }
  return { ...host, driver: quickDriver(host.page, { touch: true }), touch, slide, doubleTap };
}

const placed = async (game) =>
  (await game.parts('piece')).map(({ square }) => square).filter((square) => square >= 0);

async function restartAndFinish(host, game) {
  assert.deepEqual(await eventsOf(host, 'game-mistake'), []);
  await game.click('restart');
  await finish(host, 'position-memory');
}

describe('touch', () => {
  test('a drag does not scroll the page, and a swipe from the board does', async (t) => {
    const host = await openPhone(t, 'position-memory');
    const { game, from, to } = await beginRecall(host);
    const scrollOf = () => host.page.evaluate(() => scrollY);
    const start = await scrollOf();
    await host.slide(from, to);
    await host.touch('End');
    assert.deepEqual(await placed(game), [0]);
    assert.equal(await scrollOf(), start);

    const cell = await host.driver.pointOf(game.target('cell', 7));
    await host.slide(cell, { ...cell, y: cell.y - 150 });
    await game.until('the page scrolls', async () => (await scrollOf()) > start);
    await host.touch('Cancel');
    await restartAndFinish(host, game);
  });

  test('a cancelled pointer puts the piece back', async (t) => {
    const host = await openPhone(t, 'position-memory');
    const { game, from, to, distanceFromPiece } = await beginRecall(host);
    await host.slide(from, to);
    await game.until('the piece follows', async () => (await distanceFromPiece(to)) < 3);
    await host.touch('Cancel');
    await game.until('the piece is back', async () => (await distanceFromPiece(from)) < 10);
    assert.deepEqual(await placed(game), []);

    await host.slide(from, to);
    await host.touch('End');
    assert.deepEqual(await placed(game), [0]);
    await restartAndFinish(host, game);
  });

  test('a second finger neither takes over a drag nor makes a move', async (t) => {
    const host = await openPhone(t, 'position-memory');
    const { game, from, to } = await beginRecall(host);
    const wedge = await host.driver.pointOf(game.target('piece wedge'));
    const wrongCell = await host.driver.pointOf(game.target('cell', 2));
    await host.slide(from, to);
    await host.touch('Start', to, wedge);
    await host.touch('Move', to, wrongCell);
    await host.touch('End', { id: 1, ...wrongCell });
    await host.touch('End');
    assert.deepEqual(await placed(game), [0]);
    const tray = await host.page.locator('[part~="tray"]').boundingBox();
    const { y } = await host.driver.pointOf(game.target('piece wedge'));
    assert.ok(y > tray.y, 'the other piece is still in the tray');
    await restartAndFinish(host, game);
  });

  test('a finger that was moving on leaves the result on show', async (t) => {
    const host = await openPhone(t, 'memory-test', 'challenge="sequence" seed="2027-01-15"');
    const game = await readyGame(host, 'memory-test');
    await game.click('start');
    await host.page.clock.runFor(2000);
    // This seed begins with pad 1.
    await game.click('pad', 3);
    await host.page.clock.runFor(450);
    await game.click('retry');
    assert.equal((await game.parts('result')).length, 1);

    await host.page.clock.runFor(250);
    await game.click('retry');
    assert.equal((await game.parts('result')).length, 0);
  });

  test('a fast double tap neither zooms nor moves twice', async (t) => {
    const host = await openPhone(t, 'memory-match');
    const game = await readyGame(host, 'memory-match');
    const scaleOf = () => host.page.evaluate(() => visualViewport.scale);
    const scale = await scaleOf();
    const card = await host.driver.pointOf(game.target('card', 5));
    await host.doubleTap(card);
    await game.waitFor('card face-up');
    assert.equal((await game.parts('card face-up')).length, 1);

    await game.click('restart');
    await finish(host, 'memory-match');
    assert.equal(await scaleOf(), scale);
  });
});
