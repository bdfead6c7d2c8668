import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { describe, test } from 'node:test';
import { clearRound, failAfter } from '../../support/players/position-memory.js';
import { releaseFile } from '../../support/release.js';
import { eventsOf, finish, readyGame, stored } from '../../support/finish.js';
import { embed, openHost, openTab, pageOf, publish } from '../../support/host-page.js';
import { scriptOf, site } from '../../support/host-page.js';

const RELEASED = scriptOf(releaseFile('memory-games.min.js'), 'defer');
const FORMAT_2 = JSON.parse(
  await readFile(new URL('../../fixtures/storage-format-2.json', import.meta.url)),
);

const LIST = [...'abcdef'].map((letter) => `<dt>${letter}<dd>${letter}`).join('');

const everything = ({ page }) => page.evaluate(() => ({ ...localStorage }));
const textOf = async (game, part) => (await game.parts(part))[0].text.replace(/\s+/g, ' ');

/** A page of a site whose storage holds format 2. Saves belong to this path. */
async function openArticle(t) {
  site.routes['/article'] = pageOf({
    body:
      embed('position-memory', 'id="saved" resume') +
      embed('position-memory', 'id="daily" mode="endless" seed="daily"') +
      `<memory-match id="list" pairs="2" resume><dl slot="deck">${LIST}</dl></memory-match>`,
  });
  const host = await openHost(t, { script: '', body: '', browserContext: { timezoneId: 'UTC' } });
  await host.page.evaluate((entries) => void Object.assign(localStorage, entries), FORMAT_2);
  await host.page.goto(`${site.origin}/article`);
  return host;
}

async function assertOpensWhole(host) {
  const [saved, daily] = [await readyGame(host, '#saved'), await readyGame(host, '#daily')];
  assert.match(await textOf(daily, 'result'), /200 .*Try 2 .*3-day streak/);
  await saved.click('continue');
  assert.match(await textOf(saved, 'status'), /Round 2\/5 Score 200/);

  const list = await readyGame(host, '#list');
  await list.click('card');
  const [start] = await eventsOf(host, 'game-start');
  assert.equal(start.detail.deckDone, 2 / 6);
}

describe('storage format 2', () => {
  test('opens as it was stored', async (t) => {
    const host = await openArticle(t);
    assert.deepEqual(await everything(host), FORMAT_2);
    await assertOpensWhole(host);
  });

  test('loses nothing to the released script, which loses nothing to this one', async (t) => {
    const host = await openArticle(t);
    const [context, body] = [host.page.context(), embed('memory-test')];
    await finish(await openTab(context, publish(pageOf({ body }))), 'grid');

    const old = await openTab(context, publish(pageOf({ body, script: RELEASED })));
    const menu = await readyGame(old, 'memory-test');
    assert.match(await textOf(menu, 'challenge grid'), /Best: 3/);
    await menu.click('challenge sequence');
    await menu.click('start');
    await old.page.clock.runFor(2000);
    for (let pad = 0; !(await menu.parts('result')).length; pad++) {
      if ((await menu.parts('next')).length) await menu.click('next');
      await old.page.clock.runFor(9000);
      await menu.click('pad', pad % 4);
    }
    const now = await everything(old);
    assert.deepEqual(now, { ...now, ...FORMAT_2 });

    await finish(await openTab(context, publish(pageOf({ body }))), 'number-span');
    const history = await stored(host, 'memory_test_history');
    assert.deepEqual(
      history.map(({ challenge }) => challenge),
      ['number-span', 'sequence', 'grid'],
    );
    await host.page.reload();
    await assertOpensWhole(host);
  });
});

test('a reload keeps the time since the last move, and not the time away', async (t) => {
  const host = await openHost(t, { body: embed('position-memory', 'resume') });
  await clearRound(await readyGame(host, 'position-memory'));
  const [{ detail }] = await eventsOf(host, 'game-progress');
  await host.page.clock.runFor(20_000);
  await host.page.reload();
  await host.page.clock.runFor(600_000);
  const game = await readyGame(host, 'position-memory');
  await game.click('continue');
  await game.click('restart');
  const [end, ...others] = await eventsOf(host, 'game-start', 'game-end');
  assert.deepEqual([end.type, end.detail.score, others], ['game-end', 200, []]);
  assert.equal(Math.round((end.detail.durationMs - detail.durationMs) / 5000), 4);
});

describe('two tabs in the same instant', () => {
  /** Runs in a page: waits without yielding, so that neither tab hears of the other first. */
  function actAt([time, action]) {
    const game = document.querySelector('memory-test');
    const press = (part) => game.shadowRoot.querySelector(`[part~="${part}"]`).click();
    if (action === 'finish') {
      game.restart();
      for (const part of ['start', 'hide-now', 'cell']) press(part);
    }
    while (Date.now() < time);
    if (action === 'finish') press('submit');
    else window.MemoryGames.clearRecords();
    while (Date.now() < time + 100);
  }

  async function openTwo(t) {
    const pageWith = (seed) => ({
      body: embed('memory-test', `challenge="grid" pace="self" seed="${seed}"`),
    });
    const first = await openHost(t, { ...pageWith('a'), realClock: true });
    const tabs = [first, await openTab(first.page.context(), publish(pageOf(pageWith('b'))))];
    for (const tab of tabs) await readyGame(tab, 'memory-test');
    return tabs;
  }

  function together(tabs, actions) {
    const time = Date.now() + 300;
    return Promise.all(tabs.map(({ page }, tab) => page.evaluate(actAt, [time, actions[tab]])));
  }

  const untilBoth = (tabs, check, value) =>
    Promise.all(
      tabs.map(({ page }) => page.waitForFunction(check, value, { polling: 50, timeout: 10_000 })),
    );

  test('both finish, and both runs are kept', async (t) => {
    const tabs = await openTwo(t);
    for (let round = 1; round <= 3; round++) {
      await together(tabs, ['finish', 'finish']);
      const holds = (runs) =>
        JSON.parse(localStorage.memory_test_history).length === runs &&
        JSON.parse(localStorage.memory_variant_best).length === 2;
      await untilBoth(tabs, holds, 2 * round);
    }
  });

  test('one finishes as the other clears, and no cleared run comes back', async (t) => {
    const tabs = await openTwo(t);
    await together(tabs, ['finish', 'finish']);
    await untilBoth(tabs, () => JSON.parse(localStorage.memory_test_history).length === 2);
    const cleared = Date.now();
    await together(tabs, ['finish', 'clear']);
    const isRid = (time) =>
      JSON.parse(localStorage.memory_test_history ?? '[]').every(({ at }) => at > time);
    await untilBoth(tabs, isRid, cleared);
  });
});

test('the night that the clocks go forward excuses no missed day', async (t) => {
  const body = embed('position-memory', 'mode="endless" seed="daily"');
  const host = await openHost(t, { body, browserContext: { timezoneId: 'America/New_York' } });
  for (const time of ['2027-03-13T23:30-05:00', '2027-03-15T12:00-04:00']) {
    await host.page.clock.setSystemTime(new Date(time));
    await host.page.reload();
    await failAfter(await readyGame(host, 'position-memory'), 0);
    assert.equal((await eventsOf(host, 'game-end')).at(-1).detail.streak, 1);
  }
});
