import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finish, matchOnePair, readyGame, stored } from '../../support/finish.js';
import { BLOCKING_SCRIPT, openHost, SCRIPT_PATH, TAGS } from '../../support/host-page.js';
import { LOADER } from '../../support/loader.js';
import { DECK, PAIRS, picture } from '../../support/samples.js';

const mountOf = (tag, attributes = '', children = '') =>
  `<div data-memory-game="${tag}" ${attributes}>${children}</div>`;
const mountedGames = ({ page }) =>
  page.evaluate(() =>
    [...document.querySelectorAll('[data-memory-game] > game-shell > *')].map(
      (game) => game.localName,
    ),
  );

test('each game gets a shell and plays', async (t) => {
  const host = await openHost(t, { body: TAGS.map((tag) => mountOf(tag)).join('') });
  assert.deepEqual(await mountedGames(host), TAGS);
  await finish(host, 'grid');
});

test('each option goes to the element that takes it, and nothing else does', async (t) => {
  const options =
    'data-challenge="sequence" data-recall="backward" data-seed="Week 1" data-sound data-lang="es" ' +
    'data-namespace="blog" data-boss-key="off" data-onclick="go()" data-style="color: red" data-id="7"';
  const host = await openHost(t, { body: mountOf('memory-test', options) });
  const game = await readyGame(host, 'memory-test');
  assert.equal(await game.property('sound'), true);
  assert.deepEqual(await game.parts('boss'), []);
  assert.doesNotMatch((await game.parts('start'))[0].text, /Start/);
  assert.equal(
    await host.page.locator('[data-memory-game] > * > :is([onclick], [style], [id])').count(),
    0,
  );

  const end = await finish(host, 'sequence', { isStored: false });
  assert.deepEqual([end.recall, end.seed], ['backward', 'Week 1']);
  assert.equal((await stored(host, 'blog:memory_variant_best'))[0].best, end.score);
});

test('children that hold a deck become the deck, even with the script ahead of them', async (t) => {
  const children = `<figure>${DECK.replace(' slot="deck"', '')}</figure>`;
  const body = mountOf('memory-match', '', children);
  const host = await openHost(t, { script: BLOCKING_SCRIPT, body });
  assert.equal((await finish(host, 'memory-match', { pairs: PAIRS })).progress, PAIRS.length);
  assert.ok(await host.page.locator('figure').isHidden());
});

test('loose pictures become the deck', async (t) => {
  const pictures = ['red', 'blue'].map(
    (colour) =>
      `<p><img alt="${colour}" src="data:image/svg+xml,${encodeURIComponent(picture(colour))}"></p>`,
  );
  const host = await openHost(t, { body: mountOf('memory-match', '', pictures.join('')) });
  assert.equal((await finish(host, 'memory-match')).progress, 2);
});

test('other children become the fallback', async (t) => {
  const body =
    mountOf('memory-match', 'data-difficulty="hard"', 'Needs <b>JavaScript</b>.') +
    mountOf('memory-test', '', '<ul><li>Needs JavaScript.</li></ul>');
  const host = await openHost(t, { body });
  assert.equal((await (await readyGame(host, 'memory-match')).parts('card')).length, 36);
  assert.doesNotMatch(await host.page.evaluate(() => document.body.innerText), /JavaScript/);
});

test('MemoryGames.mount does later ones, under a root or the root itself', async (t) => {
  const host = await openHost(t, { body: '<main></main><aside></aside>' });
  const { page } = host;
  const fill = (holder, markup) => (holder.innerHTML = markup);
  await page.$eval('main', fill, mountOf('memory-test'));
  await page.$eval('aside', fill, mountOf('memory-match'));
  assert.equal((await mountedGames(host)).length, 0);
  await page.$eval('main', (main) => window.MemoryGames.mount(main));
  assert.equal((await mountedGames(host)).length, 1);
  await page.$eval('aside > div', (div) => window.MemoryGames.mount(div));
  assert.equal((await mountedGames(host)).length, 2);
  await finish(host, 'sequence');
});

test('MemoryGames.mount hands a mounted daily the decks that were added since', async (t) => {
  const host = await openHost(t, { body: mountOf('memory-match', 'data-seed="daily"') });
  await readyGame(host, 'memory-match');
  await host.page.$eval('[data-memory-game]', (point) => {
    const deck = '<ul><li>sun<li>moon</ul>';
    point.insertAdjacentHTML(
      'beforeend',
      `<template slot="deck" data-date="2026-06-01" data-heading="Sky">${deck}</template>`,
    );
    window.MemoryGames.mount();
  });
  await host.page.locator('[part="heading"]', { hasText: 'Sky' }).waitFor();
  assert.equal(await host.page.locator('[part~="card"]').count(), 4);
});

test('mounting twice changes nothing, and a later copy of the script mounts its own', async (t) => {
  const host = await openHost(t, { body: mountOf('memory-match', '', DECK) });
  const { page } = host;
  await matchOnePair(host);
  const markup = await page.innerHTML('body');
  await page.evaluate(() => window.MemoryGames.mount());
  assert.equal(await page.innerHTML('body'), markup);

  await page.$eval(
    'body',
    (body, div) => body.insertAdjacentHTML('beforeend', div),
    mountOf('memory-test'),
  );
  await page.addScriptTag({ url: SCRIPT_PATH });
  assert.equal((await mountedGames(host)).length, 2);
  await finish(host, 'memory-match', { pairs: PAIRS });
});

test('an unknown game warns, keeps its text, and does not stop the others', async (t) => {
  const body = mountOf('script', '', 'Still here') + mountOf(' Memory-Test ');
  const host = await openHost(t, { body });
  assert.ok(await host.page.getByText('Still here').isVisible());
  const [warning, ...others] = host.problems.splice(0);
  assert.match(warning, /data-memory-game.*memory-match/);
  assert.deepEqual(others, []);
  await finish(host, 'sequence');
});

test('the loader logs nothing for a div that is measured as it is mounted', async (t) => {
  const body = mountOf('memory-match', 'data-fit') + mountOf('memory-test');
  const host = await openHost(t, { script: LOADER, body });
  await readyGame(host, 'memory-match');
  await readyGame(host, 'memory-test');
  assert.deepEqual(host.problems, []);
});
