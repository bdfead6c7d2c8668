// With the clock standing still, games out of view wait for as long as a test needs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventsOf } from '../../support/finish.js';
import { embed, openHost, SCRIPT, TAGS } from '../../support/host-page.js';
import { frames, LOADER, SCREENS_DOWN } from '../../support/loader.js';

const BELOW = [...TAGS, ...TAGS].map((tag, index) => embed(tag, `id="below-${index}"`));
const ARTICLE = `${embed('memory-match')}${SCREENS_DOWN}${BELOW.join('')}<p id="end">The end</p>`;

const waiting = (page) => page.locator('[aria-busy="true"]').count();
const isDrawn = (page, id) => page.locator(`#${id} [part~="boss"]`).count();

async function openArticle(t, options) {
  const host = await openHost(t, { body: ARTICLE, ...options });
  await host.page.locator('[part~="card"]').first().waitFor();
  await frames(host.page);
  return host;
}

for (const [file, script] of Object.entries({
  'the single script': SCRIPT,
  'the loader': LOADER,
})) {
  test(`with ${file}, games out of view keep their height and names, and are drawn soon`, async (t) => {
    const { page, problems } = await openArticle(t, { script });
    const end = () => page.locator('#end').evaluate((node) => node.offsetTop);
    const before = await end();
    assert.equal(await waiting(page), BELOW.length);
    for (const [name, count] of Object.entries({ 'Memory Match': 3, 'Memory Test': 2 })) {
      assert.equal(await page.getByRole('group', { name, exact: true }).count(), count);
    }
    for (let turn = 0; turn < BELOW.length; turn++) await page.clock.runFor(250);
    // The loader has not fetched the other two games.
    assert.equal(await waiting(page), script === LOADER ? 4 : 0);
    assert.equal(await end(), before);
    assert.deepEqual(problems, []);
  });
}

test('waiting games make way while the player is at a game, and are drawn afterwards', async (t) => {
  const { page } = await openArticle(t);
  for (const card of [0, 1, 2]) {
    await page.locator('[part~="card"]').nth(card).click();
    await page.clock.runFor(900);
  }
  assert.equal(await waiting(page), BELOW.length);
  for (let turn = 0; turn <= BELOW.length; turn++) await page.clock.runFor(250);
  assert.equal(await waiting(page), 0);
});

test('a waiting game is drawn at once when it is seen, focused, awaited or restarted', async (t) => {
  const host = await openArticle(t);
  const { page } = host;
  const onGame = (id, act) => page.locator(`#${id}`).evaluate(act);

  await onGame('below-1', (game) => {
    game.difficulty = 'hard';
    return game.updateComplete;
  });
  assert.equal(await page.locator('#below-1 [part~="card"]').count(), 36);

  await onGame('below-2', (game) => game.restart());
  assert.ok(await isDrawn(page, 'below-2'));

  await onGame('below-3', (game) =>
    game.shadowRoot.querySelector('[tabindex="0"]').focus({ preventScroll: true }),
  );
  assert.ok(await page.locator('#below-3 button:focus').count());

  assert.equal(await isDrawn(page, 'below-5'), 0);
  await onGame('below-5', (game) => game.scrollIntoView());
  await frames(page);
  assert.ok(await isDrawn(page, 'below-5'));
  const views = await eventsOf(host, 'game-view');
  assert.ok(views.some(({ detail }) => detail.elementId === 'below-5'));
  assert.deepEqual(host.problems, []);
});

test('a waiting game shows its other children, and is drawn after a move in the page', async (t) => {
  const body = `${ARTICLE}<memory-test id="last"><p>The rest of the article</p></memory-test>`;
  const { page } = await openArticle(t, { body });
  assert.ok(await page.getByText('The rest of the article').isVisible());
  await page.locator('#last').evaluate((game) => document.body.prepend(game));
  await page.locator('#last [part~="boss"]').waitFor();
  assert.ok(await page.getByText('The rest of the article').isVisible());
});
