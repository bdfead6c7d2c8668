// What each release stores of Memory Match's decks, dailies and prizes opens in this one.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { playMemoryMatch } from '../../support/players/memory-match.js';
import { readyGame } from '../../support/finish.js';
import { openHost, pageOf, site } from '../../support/host-page.js';

const deck = (letters) =>
  `<ul slot="deck">${[...letters].map((letter) => `<li>${letter}`).join('')}</ul>`;
const textOf = async (game) => (await game.parts('frame'))[0].text.replace(/\s+/g, ' ');

const BODY = `
  <memory-match id="daily" seed="daily">${deck('abc')}</memory-match>
  <memory-match id="saved" seed="daily" difficulty="medium" resume></memory-match>
  <memory-match id="list" pairs="2" players="2" resume>${deck('uvwxyz')}</memory-match>`;
const FORMAT_3_BODY = `
  <memory-match id="series" seed="daily" series="s" archive="2026-06-01">${deck('abc')}</memory-match>
  <memory-match id="prize" resume>${deck('pq')}<b slot="result" hidden data-code="TEN"></b></memory-match>`;

async function open(t, format) {
  const stored = JSON.parse(
    await readFile(new URL(`../../fixtures/storage-format-${format}-match.json`, import.meta.url)),
  );
  site.routes['/puzzles'] = pageOf({ body: BODY + FORMAT_3_BODY });
  const host = await openHost(t, { script: '', body: '', browserContext: { timezoneId: 'UTC' } });
  await host.page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await host.page.goto(`${site.origin}/puzzles`);
  return {
    host,
    game: async (id) => {
      await host.page.locator(`#${id}`).scrollIntoViewIfNeeded();
      return readyGame(host, `#${id}`);
    },
  };
}

for (const format of [2, 3]) {
  test(`format ${format} gives back a day’s result, a saved daily and the place in a list`, async (t) => {
    const { game } = await open(t, format);
    assert.match(await textOf(await game('daily')), /Welcome back!.*1-day streak/);
    const saved = await game('saved');
    await saved.click('continue');
    assert.equal((await saved.parts('card face-up')).length, 1);
    const list = await game('list');
    await playMemoryMatch(list);
    assert.match(await textOf(list), /4 of 6 pairs learned/);
  });
}

test('format 3 gives back a series’ past days, and a code that was won', async (t) => {
  const { host, game } = await open(t, 3);
  assert.equal((await (await game('prize')).parts('code'))[0].text, 'TEN');
  await (await game('series')).click('archive');
  assert.match(
    await host.page.locator('[data-date="2026-06-03"]').getAttribute('aria-label'),
    /played, 3 of 3 stars/,
  );
});
