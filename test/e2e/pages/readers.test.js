import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { finish, matchOnePair, readyGame } from '../../support/finish.js';
import { beginRecall, widthsOf } from '../../support/access/geometry.js';
import { embed, openHost, TAGS } from '../../support/host-page.js';

/** Runs in the page: swaps each text node for a wrapped copy, now and as more appear. */
function translateLikeABrowser(element) {
  const root = element.shadowRoot;
  const translate = () => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement?.closest('font, [translate="no"]')) continue;
      const wrapper = document.createElement('font');
      wrapper.appendChild(document.createElement('font')).append(text.data);
      text.replaceWith(wrapper);
    }
  };
  new MutationObserver(translate).observe(root, { childList: true, subtree: true });
  translate();
}

const textOf = async (game) => (await game.parts('frame'))[0].text;
const shotOf = ({ page }, part, index) =>
  page.locator(`[part~="${part}"]`).nth(index).screenshot({ animations: 'disabled' });

describe("a reader's tools", () => {
  for (const name of ['position-memory', 'memory-match', 'number-span']) {
    test(`page translation: ${name} reads the same on every screen`, async (t) => {
      const tag = TAGS.includes(name) ? name : 'memory-test';
      async function screensOf(isTranslated) {
        const host = await openHost(t, { body: embed(tag, 'seed="translated"') });
        const game = await readyGame(host, tag);
        if (isTranslated) await host.page.$eval(tag, translateLikeABrowser);
        const screens = [];
        const click = async (target) => {
          await host.driver.click(target);
          screens.push(await textOf(game));
        };
        await finish({ ...host, driver: { ...host.driver, click } }, name);
        return [...screens, await textOf(game)];
      }
      assert.deepEqual(await screensOf(true), await screensOf(false));
    });
  }

  test('forced colours: every state differs from its neighbour', async (t) => {
    const host = await openHost(t, { browserContext: { forcedColors: 'active' } });
    async function assertChanges(part, index, change) {
      const withoutFocus = async () => {
        await host.page.mouse.move(0, 0);
        await host.page.evaluate(() => document.activeElement.blur());
        return shotOf(host, part, index);
      };
      const before = await withoutFocus();
      await change();
      assert.ok(!before.equals(await withoutFocus()), `the ${part} looks different`);
    }
    const { game: position } = await beginRecall(host);
    await assertChanges('piece', 0, () => position.click('piece', 0));

    const match = await readyGame(host, 'memory-match');
    await assertChanges('card', 0, () => match.click('card', 0));

    const memoryTest = await readyGame(host, 'memory-test');
    const wait = (ms) => host.page.clock.runFor(ms);
    const litOf = async (part) =>
      (await memoryTest.parts(part)).findIndex(({ names }) => names.includes('lit'));
    await memoryTest.click('challenge sequence');
    await memoryTest.click('start');
    await wait(800);
    await assertChanges('pad', await litOf('pad'), () => wait(500));

    await memoryTest.click('back');
    await memoryTest.click('challenge grid');
    await memoryTest.click('start');
    const cell = await litOf('cell');
    const CELLS_OF_POSITION_MEMORY = 9;
    await assertChanges('cell', CELLS_OF_POSITION_MEMORY + cell, () => wait(2100));
    await assertChanges('cell', CELLS_OF_POSITION_MEMORY + cell, () =>
      memoryTest.click('cell', cell),
    );
    await finish(host, 'grid');
  });

  async function assertFitsAndPlays(host) {
    for (const tag of TAGS) assert.equal((await widthsOf(host, tag)).overflow, 0);
    await finish(host, 'position-memory');
    await finish(host, 'number-span');
    const clipped = await host.page.$$eval('[part~="button"]', (buttons) =>
      buttons.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent),
    );
    assert.deepEqual(clipped, []);
  }

  test('200% zoom', async (t) => {
    const browserContext = { viewport: { width: 320, height: 360 }, deviceScaleFactor: 2 };
    await assertFitsAndPlays(await openHost(t, { browserContext }));
  });

  test('a larger default font', async (t) => {
    const host = await openHost(t, { browserContext: { viewport: { width: 375, height: 800 } } });
    const devtools = await host.page.context().newCDPSession(host.page);
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
    await host.page.reload();
    const frame = host.page.locator('[part~="frame"]').first();
    assert.equal(await frame.evaluate((one) => getComputedStyle(one).fontSize), '24px');
    await assertFitsAndPlays(host);
  });

  test('a right-to-left page keeps boards, digits and arrow keys left to right', async (t) => {
    const host = await openHost(t, { root: 'lang="ar" dir="rtl"' });
    const assertLeftToRight = async (game, part) => {
      const [first, second] = [game.target(part, 0), game.target(part, 1)];
      assert.ok((await host.driver.pointOf(first)).x < (await host.driver.pointOf(second)).x, part);
    };
    await assertLeftToRight(await readyGame(host, 'position-memory'), 'cell');
    const { game: match } = await matchOnePair(host);
    await assertLeftToRight(match, 'card');
    await match.click('card', 0);
    await host.driver.press('ArrowRight');
    assert.equal(
      await host.page.locator('[part~="card"]').nth(1).and(host.page.locator(':focus')).count(),
      1,
    );

    const memoryTest = await readyGame(host, 'memory-test');
    const directionOf = (part) =>
      host.page.locator(`[part~="${part}"]`).evaluate((one) => getComputedStyle(one).direction);
    await memoryTest.click('challenge number-span');
    await memoryTest.click('start');
    assert.equal(await directionOf('digits'), 'ltr');
    await memoryTest.waitFor('answer');
    assert.equal(await directionOf('answer'), 'ltr');
    await finish(host, 'number-span');
  });
});
