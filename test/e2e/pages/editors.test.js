import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { finish, readyGame } from '../../support/finish.js';
import { embed, openHost, publish } from '../../support/host-page.js';
import { DECK, PAIRS, picture } from '../../support/samples.js';

const pictureAt = (colour) => publish(picture(colour), { extension: 'svg' });
const BLANK = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

describe('editor damage', () => {
  test('<p> and <br> inserted around and inside the tags', async (t) => {
    const body = `<p><game-shell><br>\n<memory-test><br>\n<span slot="fallback">Needs JavaScript</span><br>\n</memory-test><br>\n</game-shell></p>
      <div><game-shell></p>\n<p><memory-match><br>\n<span slot="fallback">Needs JavaScript</span></memory-match></p>\n<p></game-shell></div><p>The article goes on.</p>`;
    const host = await openHost(t, { body });
    await finish(host, 'sequence');
    await finish(host, 'memory-match');
    assert.ok(await host.page.getByText('The article goes on.').isVisible());
  });

  test('<p>, <br> and &nbsp; inserted in a deck', async (t) => {
    const terms = PAIRS.map(
      ([a, b]) => `<dt><p>${a}<br></p></dt>\n<p></p><dd>\n<p>${b}&nbsp;</p></dd>`,
    );
    const body = `<div><memory-match><br><div slot="deck"><p></p><dl>${terms.join('<br>')}</dl></div><p></p></memory-match></div>`;
    const end = await finish(await openHost(t, { body }), 'memory-match', { pairs: PAIRS });
    assert.equal(end.progress, 3);
  });

  test('a link left open around the game is neither followed nor dragged', async (t) => {
    const host = await openHost(t, { body: `<a href="#elsewhere">${embed('position-memory')}` });
    await finish(host, 'position-memory', { drag: true });
    await host.page.locator('[part="frame"]').click({ position: { x: 100, y: 2 } });
    assert.equal(new URL(host.page.url()).hash, '');
  });

  test('curly quotes in attributes', async (t) => {
    const body = `<game-shell storage=”local” boss-key=“off”><memory-test challenge=”grid” seed=‘week-1’ pace=”self″></memory-test></game-shell>`;
    const host = await openHost(t, { body });
    const game = await readyGame(host, 'memory-test');
    assert.deepEqual([(await game.parts('start')).length, await game.parts('boss')], [1, []]);
    const end = await finish(host, 'grid');
    assert.deepEqual([end.seed, end.pace], ['week-1', 'self']);
  });

  test('curly quotes around the name of a slot or a game', async (t) => {
    const body = `<memory-match>${DECK.replace('"deck"', '”deck”')}</memory-match><div data-memory-game=”memory-test”></div>`;
    const host = await openHost(t, { body });
    assert.equal((await finish(host, 'memory-match', { pairs: PAIRS })).variant, 'deck');
    await finish(host, 'sequence');
  });

  test('a self-closed tag that swallows the article', async (t) => {
    const body = `<article><game-shell><memory-test/><h2>Next heading</h2><p>Loose <input aria-label="Comment"></p><position-memory/>Last words</article>`;
    const host = await openHost(t, { body });
    const { page } = host;
    const game = await readyGame(host, 'memory-test');
    const heading = page.getByText('Next heading');
    const frame = await page.locator('[part~="frame"]').first().boundingBox();
    assert.ok((await heading.boundingBox()).y >= frame.y + frame.height, 'it is below the game');
    assert.equal(
      (await heading.boundingBox()).width,
      (await page.locator('article').boundingBox()).width,
    );

    await game.click('challenge sequence');
    await game.click('start');
    await page.getByLabel('Comment').pressSequentially('1 2');
    assert.equal(await page.getByLabel('Comment').inputValue(), '1 2');
    await game.click('boss');
    assert.ok(await page.getByRole('heading', { name: 'Next heading' }).isVisible());
    await game.click('resume');
    await finish(host, 'sequence');
    await finish(host, 'position-memory');
  });

  test('a lazy-loader that moves src to data-src', async (t) => {
    const [red, green, blue] = ['red', 'green', 'blue'].map(pictureAt);
    const body = `<memory-match><figure slot="deck">
      <img data-src="${red}" alt="red">
      <img src="${BLANK}" data-src="${green}" alt="green"><noscript><img src="${green}" alt="green"></noscript>
      <img loading="lazy" src="${blue}" alt="blue"></figure></memory-match>`;
    const host = await openHost(t, { body });
    const game = await readyGame(host, 'memory-match');
    await game.click('card', 0);
    // The loader gets to its work only now, which must not start the run again.
    await host.page.$$eval('img[data-src]', (all) =>
      all.forEach((one) => (one.src = one.dataset.src)),
    );
    assert.equal((await game.parts('card face-up')).length, 1);
    assert.equal(
      await host.page.locator('[part~="card"] img').evaluate((one) => one.naturalWidth),
      64,
    );
    await game.click('restart');
    assert.equal((await finish(host, 'memory-match')).progress, 3);
  });

  test('emoji replaced by <img class="emoji">, in mid-run', async (t) => {
    const pairs = [
      ['🐶', 'dog'],
      ['🐱 miau', 'cat'],
    ];
    const rows = pairs.map(([a, b]) => `<tr><td>${a}</td><td>${b}</td></tr>`).join('');
    const host = await openHost(t, {
      body: `<memory-match><table slot="deck">${rows}</table></memory-match>`,
    });
    const game = await readyGame(host, 'memory-match');
    await game.click('card', 0);
    await host.page.$eval(
      'table',
      (table, src) => {
        const image = `<img class="emoji" role="img" alt="$&" src="${src}">`;
        table.innerHTML = table.innerHTML.replace(/\p{Emoji_Presentation}/gu, image);
      },
      pictureAt('gold'),
    );
    assert.equal((await game.parts('card face-up')).length, 1, 'the run goes on');
    await game.click('restart');
    assert.equal((await finish(host, 'memory-match', { pairs })).progress, 2);
  });
});
