// What the loader fetches after a plain first screen, and what happens while that is missing.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { playMemoryMatch } from '../support/players/memory-match.js';
import { eventsOf, matchOnePair, readyGame, stored } from './support/finish.js';
import { embed, openHost, TAGS } from './support/host-page.js';
import { append, LOADER } from './support/loader.js';
import { DECK, PAIRS } from './support/samples.js';

const LATER = '**/lazy/*-later.*';
const PLAIN = embed('memory-match');
const WITH_DECK = `<game-shell><memory-match>${DECK}</memory-match></game-shell>`;

const open = (t, body = '', options = {}) => openHost(t, { script: LOADER, body, ...options });
const part = (page, name) => page.locator(`[part~="${name}"]`);
const win = async (host) => playMemoryMatch(await readyGame(host, 'memory-match'));

/** Returns what lets the held files through. */
async function hold(page, files = LATER) {
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route(files, (route) => held.then(() => route.continue()));
  return letThrough;
}

/** A page whose game is drawn while its later code is held up. */
async function openHeld(t, markup, options) {
  const host = await open(t, '', options);
  const letThrough = await hold(host.page);
  await append(host.page, markup);
  await part(host.page, 'boss').first().waitFor();
  return { ...host, letThrough };
}

describe('a plain game', () => {
  test('fetches the rest with no move made, and its styles apply', async (t) => {
    const { page, driver } = await open(t, PLAIN);
    await part(page, 'card').first().waitFor();
    await Promise.all([page.waitForResponse(/core-later/), driver.wait(100)]);
    await part(page, 'menu').click();
    const display = (node) => getComputedStyle(node).display;
    assert.notEqual(await part(page, 'menu-panel').evaluate(display), 'block');
  });

  for (const markup of [
    ...TAGS.map((tag) => embed(tag, 'seed="a" sound')),
    ...['number-span', 'sequence', 'grid', 'corsi'].map((name) =>
      embed('memory-test', `seed="a" challenge="${name}"`),
    ),
  ]) {
    test(`looks and reads as with the single script, without the rest: ${markup.match(/<[\w-]*memory[^>]*>/)}`, async (t) => {
      const afterOnePress = async ({ page }) => {
        await page.locator('[data-next]').click();
        return [
          await page.locator('body').ariaSnapshot(),
          (await page.screenshot()).toString('base64'),
        ];
      };
      const [held, whole] = [await openHeld(t, markup), await openHost(t, { body: markup })];
      assert.deepEqual(await afterOnePress(held), await afterOnePress(whole));
      assert.deepEqual(held.problems, []);
    });
  }

  test('holds back game-end, but not the record, until the result is there', async (t) => {
    const host = await openHeld(t, PLAIN);
    const { page } = host;
    await win(host);
    assert.deepEqual(await eventsOf(host, 'game-end'), []);
    assert.ok((await stored(host, 'memory_best')).easy > 0);

    await page.locator('memory-match').evaluate((game) => {
      const hasResult = () => !!game.shadowRoot.querySelector('[part="result"]');
      window.ended = new Promise((resolve) =>
        game.addEventListener('game-end', () => resolve(hasResult())),
      );
    });
    host.letThrough();
    assert.equal(await page.evaluate(() => window.ended), true);
    assert.deepEqual(host.problems, []);
  });

  test('says so where the rest fails, and shows the result after "Try again"', async (t) => {
    const host = await open(t);
    const { page } = host;
    await page.route(LATER, (route) => route.abort());
    await append(page, PLAIN);
    await part(page, 'menu').click();
    await page.getByText('Part of the game did not load').first().waitFor();
    await win(host);
    await page.getByRole('button', { name: 'Try again' }).waitFor();
    await page.unroute(LATER);
    await page.getByRole('button', { name: 'Try again' }).click();
    await part(page, 'result').waitFor();
    assert.equal((await eventsOf(host, 'game-end')).length, 1);
  });

  test('is hidden by the boss key at once, and the page’s cover follows', async (t) => {
    const { page, letThrough } = await openHeld(t, embed('memory-match', '', 'boss-key="page"'));
    await part(page, 'boss').click();
    assert.equal(await part(page, 'card').first().isVisible(), false);
    await part(page, 'resume').click();
    await part(page, 'boss').click();
    letThrough();
    await page.getByRole('dialog').getByText('Operating budget').waitFor();
    await page.getByRole('dialog').locator('[part~="resume"]:focus').waitFor();
  });

  test('tells its tracker of a start that came first', async (t) => {
    const markup = embed('memory-match', '', 'analytics="gtm"');
    const { page, letThrough } = await openHeld(t, markup, { first: 'window.dataLayer = []' });
    await part(page, 'card').first().click();
    letThrough();
    await part(page, 'menu').click();
    await part(page, 'menu-panel').waitFor();
    const events = await page.evaluate(() => window.dataLayer.map(({ event }) => event));
    assert.deepEqual(events, ['game_start']);
  });
});

describe('a game that needs the rest', () => {
  const MARKUP = {
    'a deck': WITH_DECK,
    'a deck in a div': `<div data-memory-game="memory-match">${DECK}</div>`,
    'a daily': embed('position-memory', 'mode="endless" seed="daily"'),
    resume: embed('memory-test', 'resume'),
    fit: embed('memory-match', 'fit'),
    players: embed('memory-match', 'players="2"'),
  };
  for (const [name, markup] of Object.entries(MARKUP)) {
    test(`asks for it in the first round trip: ${name}`, async (t) => {
      const { page, problems } = await open(t);
      const letThrough = await hold(page, '**/lazy/core.*');
      await Promise.all([page.waitForResponse(/core-later/), append(page, markup)]);
      letThrough();
      await page.locator('[data-next]').waitFor();
      assert.deepEqual(problems, []);
    });
  }

  test('shows no board and tells of no view until its own deck is dealt', async (t) => {
    const host = await openHeld(t, `${PLAIN}<main></main>`);
    const { page } = host;
    await page.locator('main').evaluate((main, deck) => {
      const game = Object.assign(document.createElement('memory-match'), { id: 'own', deck });
      document.body.prepend(game);
      window.cards = game.updateComplete.then(
        () => game.shadowRoot.querySelectorAll('[part~="card"]').length,
      );
    }, PAIRS);
    await page.locator('#own [part~="boss"]').waitFor();
    assert.equal(await page.locator('#own [part~="card"]').count(), 0);
    host.letThrough();
    assert.equal(await page.evaluate(() => window.cards), 2 * PAIRS.length);
    await page.locator('#own [part~="card"]').first().click();
    const views = (await eventsOf(host, 'game-view')).map(({ detail }) => detail);
    const own = views.filter(({ elementId }) => elementId === 'own');
    assert.deepEqual(
      own.map(({ variant }) => variant),
      ['deck'],
    );
  });

  test('finds its saved run and its date where the code comes late', async (t) => {
    const daily = embed('memory-match', 'seed="daily" resume');
    const host = await open(t);
    const { page } = host;
    await append(page, daily);
    await matchOnePair(host);
    await page.reload();
    const letThrough = await hold(page);
    await append(page, embed('memory-match'));
    await part(page, 'card').first().waitFor();
    await page
      .locator('memory-match')
      .evaluate((game) => Object.assign(game, { seed: 'daily', resume: true }));
    await part(page, 'card').first().waitFor({ state: 'detached' });
    letThrough();
    await part(page, 'continue').click();
    assert.equal(await part(page, 'matched').count(), 2);
    await page.getByText('Daily puzzle, June 15, 2026').waitFor();
  });

  test('says so where it fails, and plays after "Try again"', async (t) => {
    const { page } = await open(t);
    await page.route(LATER, (route) => route.abort());
    await append(page, WITH_DECK);
    await page.getByRole('button', { name: 'Try again' }).waitFor();
    assert.equal(await part(page, 'card').count(), 0);
    await page.unroute(LATER);
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.locator('[part~="card"]:focus').waitFor();
    assert.equal(await part(page, 'card').count(), 2 * PAIRS.length);
  });
});
