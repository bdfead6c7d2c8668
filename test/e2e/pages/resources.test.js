import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { deckOf } from '../../support/decks.js';
import { tone } from '../../support/recordings.js';
import { finish, matchOnePair, readyGame } from '../../support/finish.js';
import { embed, openHost, TAGS } from '../../support/host-page.js';
import { frames, LOADER } from '../../support/loader.js';
import { DECK, SMALL_MATCH } from '../../support/samples.js';
import { countTimers, timersOf } from '../../support/timers.js';

const RECORDED = deckOf(
  [220, 440].map((hertz) => [
    `<audio src="${tone(hertz, 8)}" aria-label="${hertz} Hz"></audio>`,
    hertz,
  ]),
);
const GAMES = [
  embed('position-memory', 'sound fit', 'boss-key="page"'),
  embed('memory-match', 'difficulty="hard" seed="daily"', 'storage="none"'),
  `<memory-match speak>${DECK}</memory-match>`,
  `<memory-match sides>${RECORDED}</memory-match>`,
  embed('memory-test', 'challenge="sequence" sound'),
  '<div data-memory-game="memory-test" data-challenge="number-span"></div>',
];
const MOST_COLLECTIONS = 20;

/** Runs first in the page: `window.sounds` counts what no count of nodes or listeners would show. */
function countSounds() {
  window.sounds = { opened: 0, closed: 0, played: 0, askedForVoice: 0 };
  const count = (owner, method, name) => {
    const original = owner[method];
    owner[method] = function (...values) {
      window.sounds[name]++;
      return original.apply(this, values);
    };
  };
  count(AudioContext.prototype, 'close', 'closed');
  count(HTMLMediaElement.prototype, 'play', 'played');
  count(speechSynthesis, 'addEventListener', 'askedForVoice');
  // As in a browser whose voices have yet to load, which is when a card waits for them.
  speechSynthesis.getVoices = () => [];
  window.AudioContext = class extends AudioContext {
    number = ++window.sounds.opened;
  };
}

/** Runs in the page: mounts a game, starts it, and removes it in one of four states. */
async function mountAndRemove({ markup, state }) {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.innerHTML = markup;
  window.MemoryGames.mount(holder);
  const game = holder.querySelector('position-memory, memory-match, memory-test');
  const find = (selector) => game.shadowRoot.querySelector(selector);
  const click = (part) => find(`[part~="${part}"]`).click();
  const screenChange = () => new Promise((done) => (document.onfullscreenchange = done));
  await game.updateComplete;
  while (find('[aria-busy="true"]')) await scheduler.postTask(() => {});

  const first = { 'position-memory': 'hide-now', 'memory-match': 'card', 'memory-test': 'start' };
  click(first[game.localName]);
  if (state === 'covered') click('boss');
  if (state === 'in its menu' || state === 'on the full screen') click('menu');
  if (state === 'on the full screen') await Promise.all([screenChange(), click('fullscreen')]);
  const shown = { covered: '[part="cover"]', 'in its menu': '[part="menu-panel"]' }[state];
  const hasStarted = window.gameEvents.splice(0).some(({ type }) => type === 'game-start');
  if (!hasStarted || (shown && !find(shown))) throw new Error(`Not ${state}: ${markup}`);

  await Promise.all([document.fullscreenElement && screenChange(), holder.remove()]);
  document.onfullscreenchange = null;
  document.querySelector('game-shell').uncover();
  (window.removed ??= []).push({ game: new WeakRef(game), name: `${game.localName}, ${state}` });
}

describe('leaks', () => {
  test('games that are removed in mid-run leave no node, listener, timer or open audio', async (t) => {
    // A game that stays, so that whatever the page shares between games stays too.
    const first = `(${countTimers})(); (${countSounds})()`;
    const host = await openHost(t, { body: embed('memory-test'), first });
    const { page } = host;
    const devtools = await page.context().newCDPSession(page);

    async function removeEach(states) {
      // Each call is one gesture, which one request for full screen uses up.
      for (const state of states) {
        for (const markup of GAMES) await page.evaluate(mountAndRemove, { markup, state });
      }
    }

    async function leftOver() {
      const survivors = () =>
        window.removed.flatMap(({ game, name }) => (game.deref() ? name : []));
      // The browser lets go of removed nodes as it draws, and as their audio finishes closing.
      let games;
      for (let pass = 0; pass < MOST_COLLECTIONS && games?.length !== 0; pass++) {
        await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
        await devtools.send('HeapProfiler.collectGarbage');
        games = await page.evaluate(survivors);
      }
      await devtools.send('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      const { opened, closed } = await page.evaluate(() => window.sounds);
      const timers = (await timersOf(host)).pending;
      return { games, nodes, jsEventListeners, timers, openAudio: opened - closed };
    }

    const states = ['playing', 'covered', 'in its menu'];
    // The first round fills Lit's cache of templates.
    await removeEach([...states, 'on the full screen']);
    const before = await leftOver();
    assert.deepEqual(before, { ...before, games: [], timers: 0, openAudio: 0 });
    await removeEach(['on the full screen', ...Array(10).fill(states).flat()]);
    assert.deepEqual(await leftOver(), before);

    for (const [name, times] of Object.entries(await page.evaluate(() => window.sounds))) {
      assert.ok(times > 0, `the games ${name}`);
    }
    assert.deepEqual(host.problems, []);
  });
});

async function assertIdle(host) {
  const { started } = await timersOf(host);
  await host.driver.wait(60_000);
  assert.deepEqual(await timersOf(host), { started, pending: 0 });
}

describe('an idle game', () => {
  test('runs no timer or frame callback before, between or after its moves', async (t) => {
    const host = await openHost(t, { first: countTimers });
    await assertIdle(host);
    await (await readyGame(host, 'position-memory')).click('hide-now');
    await assertIdle(host);

    await matchOnePair(host);
    assert.ok((await timersOf(host)).started > 0, 'the count sees the timers of a move');
    await host.driver.press('Escape', 'Escape');
    await assertIdle(host);
    await host.driver.press('Escape', 'Escape');

    await finish(host, 'memory-match');
    await finish(host, 'sequence');
    await assertIdle(host);
  });

  test('runs none in its menu, after a sound or on the full screen', async (t) => {
    const host = await openHost(t, { body: embed('memory-match', 'sound'), first: countTimers });
    const { game } = await matchOnePair(host);
    await game.click('menu');
    await game.waitFor('menu-panel');
    await assertIdle(host);

    await game.click('restart');
    await game.click('menu');
    await game.click('fullscreen');
    await host.page.locator('[part="frame"]:fullscreen').waitFor();
    await assertIdle(host);
  });

  test('runs none with the loader, once its files are there', async (t) => {
    const host = await openHost(t, { script: LOADER, body: SMALL_MATCH, first: countTimers });
    await finish(host, 'memory-match');
    await frames(host.page);
    await host.driver.wait(1000);
    await assertIdle(host);
  });

  test('that is a daily looks at the date once a minute, and not under the cover', async (t) => {
    const body = embed('memory-match', 'seed="daily"');
    const host = await openHost(t, { body, first: countTimers });
    const game = await readyGame(host, 'memory-match');
    const { started } = await timersOf(host);
    await host.driver.wait(3 * 60_000);
    assert.deepEqual(await timersOf(host), { started: started + 3, pending: 1 });
    await game.click('boss');
    await assertIdle(host);
  });
});

describe('many games', () => {
  test('none of 30 takes focus, scrolls the page or runs a timer once it is drawn', async (t) => {
    const games = Array.from({ length: 30 }, (_, at) => embed(TAGS[at % 3], `id="game-${at}"`));
    const host = await openHost(t, {
      body: `<input aria-label="Search" autofocus>${games.join('')}`,
      first: countTimers,
      browserContext: { reducedMotion: 'no-preference' },
    });
    const { page } = host;
    await readyGame(host, '#game-29');
    await page.locator('body > input:focus').waitFor();
    await host.driver.wait(60_000);
    assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, scrollY]), [
      'input',
      0,
    ]);
    await assertIdle(host);
    const endless = await page.$$eval('[part~="frame"]', (frames) =>
      frames
        .flatMap((frame) => frame.getAnimations({ subtree: true }))
        .filter((animation) => animation.effect.getTiming().iterations === Infinity),
    );
    assert.deepEqual(endless, []);

    await finish(host, 'grid', { selector: '#game-29' });
    const other = await readyGame(host, '#game-2');
    assert.match((await other.parts('challenge grid'))[0].text, /Best/);
  });
});
