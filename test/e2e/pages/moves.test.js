import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { eventsOf, finish, matchOnePair, readyGame, stored } from '../../support/finish.js';
import { openHost, pageOf, publish } from '../../support/host-page.js';
import { quickDriver } from '../../support/drivers/quick.js';
import { DECK, PAIRS, SMALL_MATCH } from '../../support/samples.js';

describe('moved or cloned', () => {
  const MOVES = {
    're-parented': (shell) => document.querySelector('aside').append(shell),
    'moved with moveBefore': (shell) => document.querySelector('aside').moveBefore(shell, null),
    'moved out of its shell': (shell) => document.body.append(shell.firstChild),
    'removed and re-added 200 times': async (shell) => {
      for (let time = 0; time < 200; time++) {
        shell.remove();
        await shell.firstChild.updateComplete;
        document.body.append(shell);
      }
    },
  };
  for (const [name, move] of Object.entries(MOVES)) {
    test(`${name} in mid-run, it keeps the run`, async (t) => {
      const host = await openHost(t, { body: `${SMALL_MATCH}<aside></aside>` });
      const { matched } = await matchOnePair(host);
      const before = await matched();
      await host.page.$eval('game-shell', move);
      assert.deepEqual(await matched(), before);
      await finish(host, 'memory-match');
    });
  }

  test('time stands still while it is detached, and the next shell takes over', async (t) => {
    const body = `<game-shell storage="none">${SMALL_MATCH}</game-shell><game-shell id="next"></game-shell>`;
    const host = await openHost(t, { body });
    await matchOnePair(host);
    const game = await host.page.$('memory-match');
    await game.evaluate((element) => element.remove());
    await host.driver.wait(600_000);
    await game.evaluate((element) => document.querySelector('#next').append(element));
    assert.ok((await finish(host, 'memory-match')).score < 600_000);
  });

  const CLONES = {
    'a clone (Turbo)': () => document.body.replaceWith(document.body.cloneNode(true)),
    'its own HTML (htmx)': () => (document.body.innerHTML = `${document.body.innerHTML}`),
  };
  for (const [name, replaceBody] of Object.entries(CLONES)) {
    test(`a body replaced by ${name} starts clean`, async (t) => {
      const body = `<memory-match id="pasted" seed="own record">${DECK}</memory-match><div data-memory-game="memory-match">${DECK}</div>`;
      const host = await openHost(t, { body });
      const { matched } = await matchOnePair(host);
      await host.page.evaluate(() => (window.gameEvents.length = 0));
      await host.page.evaluate(replaceBody);
      await host.page.evaluate(() => window.MemoryGames.mount(document));
      await readyGame(host, 'memory-match');
      assert.deepEqual(await matched(), []);
      assert.equal(await host.page.locator('[part~="frame"]').count(), 2);
      assert.deepEqual(await eventsOf(host, 'game-end'), []);
      assert.equal(await stored(host, 'memory_variant_best'), null);
      await finish(host, 'memory-match', { pairs: PAIRS });
      await finish(host, 'memory-match', {
        selector: '[data-memory-game] memory-match',
        pairs: PAIRS,
      });
    });
  }

  test("adopted into an iframe's document, it keeps the run, its styles and the boss key", async (t) => {
    const empty = publish(pageOf({ script: '', body: '' }));
    const body = `${SMALL_MATCH}<iframe width="520" height="760" src="${empty}"></iframe>`;
    const outer = await openHost(t, { body });
    await matchOnePair(outer);
    const frame = outer.page.frames()[1];
    const sizeIn = (where) =>
      where
        .locator('[part~="card"]')
        .first()
        .evaluate((card) => card.offsetWidth);
    const size = await sizeIn(outer.page);
    await outer.page.$eval('game-shell', (shell) => frames[0].document.body.append(shell));
    assert.equal(await sizeIn(frame), size);

    const host = { ...outer, driver: quickDriver(frame) };
    await finish(host, 'memory-match');
    await host.driver.press('Escape', 'Escape');
    assert.equal((await eventsOf(host, 'game-cover')).length, 1);
  });
});
