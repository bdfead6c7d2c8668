import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { matchKnown, survey } from '../../support/players/memory-match.js';
import { clearRound, failAfter } from '../../support/players/position-memory.js';
import { ROOT } from '../../support/server.js';
import { eventsOf, finish, readyGame, stored } from '../../support/finish.js';
import { embed, openHost, SCRIPT, scriptOf, site } from '../../support/host-page.js';
import { bundle } from '../../support/samples.js';

const ALL = 'analytics="gtm, ga4 plausible,matomo umami"';

/** Runs first in the page: what each tracker's snippet leaves there, keeping its calls. */
function installTrackers() {
  const calls = (window.calls = { gtm: [], ga4: [], plausible: [], matomo: [], umami: [] });
  window.dataLayer = calls.gtm;
  window._paq = calls.matomo;
  window.gtag = (...call) => calls.ga4.push(call);
  window.plausible = (...call) => calls.plausible.push(call);
  window.umami = { track: (...call) => calls.umami.push(call) };
}

const openTracked = (t, body) => openHost(t, { body, first: installTrackers });
const callsOf = ({ page }) => page.evaluate(() => window.calls);
const countsOf = async (host) =>
  Object.fromEntries(
    Object.entries(await callsOf(host)).map(([name, { length }]) => [name, length]),
  );
const NONE = { gtm: 0, ga4: 0, plausible: 0, matomo: 0, umami: 0 };

test('each tracker gets the start and the end by its own call', async (t) => {
  const host = await openTracked(t, embed('memory-test', 'id="quiz"', ALL));
  const { durationMs } = await finish(host, 'grid');
  const run = {
    game: 'memory-test',
    element_id: 'quiz',
    variant: 'grid',
    pace: 'timed',
    standard: true,
    unit: 'squares',
  };
  const start = { ...run, score: 0, progress: 0, mistakes: 0, duration_ms: 0, new_best: false };
  const end = {
    ...run,
    outcome: 'completed',
    score: 3,
    progress: 1,
    mistakes: 1,
    duration_ms: durationMs,
    best: 3,
    new_best: true,
  };
  const nulls = {
    seed: null,
    recall: null,
    outcome: null,
    moves: null,
    slips: null,
    best: null,
    streak: null,
    practice: null,
    series: null,
    try: null,
  };
  const prefixed = ({ game, ...fields }) =>
    Object.fromEntries(
      Object.entries({ name: game, ...fields }).map(([key, value]) => [`game_${key}`, value]),
    );

  assert.deepEqual(await callsOf(host), {
    gtm: [
      { event: 'game_start', ...prefixed({ ...nulls, ...start }) },
      { event: 'game_end', ...prefixed({ ...nulls, ...end }) },
    ],
    ga4: [
      ['event', 'game_start', start],
      ['event', 'game_end', end],
    ],
    plausible: [
      ['game_start', { props: start }],
      ['game_end', { props: end }],
    ],
    matomo: [
      ['trackEvent', 'memory-test', 'game_start', 'grid'],
      ['trackEvent', 'memory-test', 'game_end', 'grid:completed', 3],
    ],
    umami: [
      ['game_start', start],
      ['game_end', end],
    ],
  });
});

test('a long seed is cut to 100 characters, never inside an emoji', async (t) => {
  const seed = `${'x'.repeat(99)}🎲 and more`;
  const host = await openTracked(t, embed('memory-test', `seed="${seed}"`, ALL));
  assert.equal((await finish(host, 'sequence')).seed, seed);
  const [, , parameters] = (await callsOf(host)).ga4[1];
  assert.equal(parameters.seed, 'x'.repeat(99));
  assert.ok(Object.keys(parameters).length <= 25);
});

test('an abandoned board reaches Matomo with no value', async (t) => {
  const host = await openTracked(t, embed('memory-match', '', 'analytics="matomo"'));
  const game = await readyGame(host, 'memory-match');
  await game.click('card');
  await game.click('restart');
  assert.deepEqual((await callsOf(host)).matomo[1], [
    'trackEvent',
    'memory-match',
    'game_end',
    'easy:abandoned',
    undefined,
  ]);
});

test('nested shells add their trackers, and each hears an event once', async (t) => {
  const inner = embed('memory-test', '', 'analytics="ga4 GA4 umami"');
  const host = await openTracked(
    t,
    `<game-shell analytics="gtm ga4"><game-shell>${inner}</game-shell></game-shell>`,
  );
  await finish(host, 'sequence');
  assert.deepEqual(await countsOf(host), { ...NONE, gtm: 2, ga4: 2, umami: 2 });
});

test('nothing is sent without the attribute or under analytics="none"', async (t) => {
  const optedOut = embed('memory-test', 'id="quiet"', 'analytics="none"');
  const host = await openTracked(
    t,
    `${embed('memory-test')}<game-shell ${ALL}>${optedOut}</game-shell>`,
  );
  await finish(host, 'sequence');
  await finish(host, 'grid', { selector: '#quiet' });
  assert.deepEqual(await countsOf(host), NONE);
});

test('a tracker gets no end whose start it was not told, even after a reload', async (t) => {
  const body = embed('position-memory', 'resume', 'analytics="ga4"');
  const host = await openHost(t, {
    body,
    root: 'data-game-consent="storage"',
    first: installTrackers,
  });
  await clearRound(await readyGame(host, 'position-memory'));
  await host.page.reload();
  await host.page.evaluate(() => delete document.documentElement.dataset.gameConsent);
  const game = await readyGame(host, 'position-memory');
  await game.click('continue');
  await failAfter(game, 0);
  assert.deepEqual(await countsOf(host), NONE);
});

test('a tracker whose script comes after the game’s hears of the view, once', async (t) => {
  let sendTracker;
  site.routes['/late-tracker.js'] = (_, response) =>
    (sendTracker = () => response.end(`(${installTrackers})()`));
  const host = await openHost(t, {
    head: '<script async src="/late-tracker.js"></script>',
    body: embed('position-memory', '', 'analytics="umami" track="view start"'),
    waitUntil: 'commit',
  });
  const game = await readyGame(host, 'position-memory');
  await game.until('it is seen', async () => sendTracker && (await eventsOf(host, 'game-view'))[0]);
  sendTracker();
  await host.page.waitForLoadState();
  const heard = async () => (await callsOf(host)).umami.map(([name]) => name);
  assert.deepEqual(await heard(), ['game_view']);
  await clearRound(game);
  assert.deepEqual(await heard(), ['game_view', 'game_start']);
});

test('missing trackers are neither loaded nor created', async (t) => {
  const host = await openHost(t, { body: embed('memory-test', '', ALL) });
  await finish(host, 'sequence');
  const traces = await host.page.evaluate(() => [
    ...['dataLayer', 'gtag', 'plausible', '_paq', 'umami'].filter((name) => name in window),
    ...[...document.scripts].slice(1).map(({ src }) => src),
  ]);
  assert.deepEqual(traces, []);
});

test('a tracker that throws, rejects or tampers harms neither the game nor the others', async (t) => {
  const host = await openTracked(t, `<p id="_paq"></p>${embed('memory-test', '', ALL)}`);
  await host.page.evaluate(() => {
    window.dataLayer = Object.freeze([]);
    window.gtag = (command, name, parameters) => delete parameters.game;
    window.plausible = () => Promise.reject(new Error('Blocked'));
    delete window._paq;
  });
  await finish(host, 'sequence');
  assert.deepEqual(
    (await callsOf(host)).umami.map(([, data]) => data.game),
    ['memory-test', 'memory-test'],
  );
});

test(
  "Plausible's own tracker hears each step of a prize game once",
  { timeout: 90_000 },
  async (t) => {
    const received = [];
    const hasAll = new Promise((resolve) => {
      site.routes['/api/event'] = async (request, response) => {
        const { n: name, p: props } = await json(request);
        response.writeHead(202).end();
        if (received.push([name, props.series, props.outcome].filter(Boolean).join(' ')) === 7)
          resolve();
      };
    });
    const tracker = await bundle(`
    import { init } from '@plausible-analytics/tracker';
    // The tracker ignores automated browsers unless this is set.
    window.__plausible = true;
    init({
      domain: 'blog.test',
      endpoint: '${site.origin}/api/event',
      captureOnLocalhost: true,
      autoCapturePageviews: false,
    });`);
    const body = `<game-shell analytics="plausible" track="view start end share link">
    <memory-match series="spring" seed="a" move-limit="8" resume>
      <span slot="result" hidden data-code="TEN">Ten off</span>
      <a slot="result" hidden data-outcome="completed" href="#shop">Shop now</a>
    </memory-match></game-shell>`;
    const browserContext = { viewport: { width: 390, height: 844 } };
    const host = await openHost(t, { script: scriptOf(tracker) + SCRIPT, body, browserContext });
    const game = await readyGame(host, 'memory-match');
    const faces = await survey(game);
    await game.click('restart');
    await matchKnown(game, faces);
    await host.page.evaluate(() =>
      document.addEventListener('game-share', (share) => share.preventDefault()),
    );
    await game.click('share');
    await host.page.getByText('Shop now').click();
    await hasAll;
    assert.deepEqual(received.sort(), [
      'game_end spring completed',
      'game_end spring failed',
      'game_link spring completed',
      'game_share spring completed',
      'game_start spring',
      'game_start spring',
      'game_view spring',
    ]);

    await host.page.reload();
    assert.equal((await (await readyGame(host, 'memory-match')).parts('code'))[0].text, 'TEN');
    assert.ok(await host.page.getByText('Shop now').isVisible());
  },
);

test('the snippets in the docs make a funnel, and wait for consent', async (t) => {
  const read = (name) => readFile(join(ROOT, `docs/${name}.md`), 'utf8');
  const [consent] = (await read('storage')).split('### For part of a page');
  const manual = (await read('events')) + consent;
  const snippets = (language) =>
    [...manual.matchAll(new RegExp(`\`{3}${language}\n([^\`]+)`, 'g'))].map(([, code]) => code);
  const host = await openHost(t, {
    script:
      scriptOf(snippets('js').join('\n').replace('console.log', 'window.logged = Array')) + SCRIPT,
    root: snippets('html')
      .at(-1)
      .match(/<html ([^>]+)/)[1],
    body: embed('memory-test', '', 'analytics="ga4" track="view start end"'),
    first: installTrackers,
  });
  const sent = async () => (await callsOf(host)).ga4.map(([, name]) => name);

  await finish(host, 'sequence', { isStored: false });
  assert.deepEqual(await host.page.evaluate(() => window.logged), [
    'memory-test',
    'completed',
    1,
    'steps',
  ]);
  assert.deepEqual([await sent(), await stored(host, 'memory_test_best')], [[], null]);

  await host.page.evaluate(() => window.applyConsent({ records: true, statistics: true }));
  await finish(host, 'grid');
  assert.deepEqual(await sent(), ['game_view', 'game_start', 'game_end']);
  assert.deepEqual(await stored(host, 'memory_test_best'), { sequence: 1, grid: 3 });
});
