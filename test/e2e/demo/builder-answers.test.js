import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { assertAccessible, useDemoSite } from '../../support/builder.js';
import { dropMedia } from '../../support/dropped-media.js';
import { withPage } from '../../support/page.js';
import { gameOn, playwrightDriver } from '../../support/play.js';
import { matchKnown, move, survey } from '../../support/players/memory-match.js';
import { assertPlays } from '../../support/visitor.js';
import { bundle } from '../../support/samples.js';

const PHONE = { width: 390, height: 844 };
const WORDS = 'English,Spanish\nsun,sol\nmoon,luna\nstar,estrella\nsea,mar';
const MONTH = [
  'Date\tCard\tMatch\tTitle',
  ...Array.from({ length: 31 * 6 }, (_, row) => {
    const day = 1 + Math.floor(row / 6);
    return `${day} March 2031\tclue ${row}\tanswer ${row}\tTheme ${day}`;
  }),
].join('\n');
const PRODUCTS = ['mug', 'lamp', 'clock', 'vase', 'rug', 'bowl'].map((name) => `${name}.jpg`);

/** All that a newcomer does before pressing the button that hands over `output`. */
const JOURNEYS = {
  'A game for my page': {
    actions: [
      (builder) => builder.field('Heading').fill('Coffee break'),
      (builder) => builder.choose('Seaside'),
      (builder) => builder.field('Plausible').check(),
      (builder) => builder.choose('Blogger'),
    ],
    output: 'Copy the self-contained snippet',
  },
  'A daily puzzle': {
    actions: [
      (builder) => builder.choose('A daily puzzle'),
      (builder) => builder.paste(MONTH).then(() => builder.sees('The schedule: 31 days')),
      (builder) => builder.button('Let them play past days').click(),
      (builder) => builder.field('Name of the puzzle').fill('The Morning Pairs'),
      (builder) => builder.button('Download the plugin').click(),
    ],
    output: 'Copy the shortcode',
  },
  'A prize game': {
    actions: [
      (builder) => builder.choose('A prize game'),
      (builder) => dropMedia(builder.page, PRODUCTS).then(() => builder.sees('6 pairs are ready')),
      (builder) => builder.field('Heading').fill('Win 10% off'),
      (builder) => builder.field('Code to win').fill('SPRING10'),
      (builder) => builder.field('Link to your shop').fill('/shop.html'),
      (builder) => builder.field('Plausible').check(),
      (builder) => builder.choose('Blogger'),
    ],
    output: 'Copy the self-contained snippet',
  },
  'A lesson': {
    actions: [
      (builder) => builder.choose('A lesson'),
      (builder) => builder.paste(WORDS),
      (builder) => builder.field('Title').fill('Week 3'),
    ],
    output: 'Copy the link to the game',
  },
  'A class practical': {
    actions: [(builder) => builder.choose('A class practical')],
    output: /^Copy the link/,
  },
};

describe('“What are you making?”', () => {
  const site = useDemoSite();
  const asNewcomer = (act, options) =>
    site.open('builder.html', act, { folded: true, viewport: PHONE, ...options });

  async function follow(builder, name) {
    for (const action of JOURNEYS[name].actions) await action(builder);
    const { output } = JOURNEYS[name];
    return builder.page.getByRole('button', { name: output }).first();
  }
  async function copiedBy(builder, name) {
    await (await follow(builder, name)).click();
    await builder.sees('Copied.');
    return builder.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Opens a blog's post on a phone, with the real Plausible script, which reports to this server. */
  async function visitPost(snippet, act) {
    const { routes, origin } = site.server;
    const heard = [];
    routes['/api/event'] = async (request, response) => {
      const { n: name, p: props } = await json(request);
      heard.push({ name, ...props });
      response.writeHead(202).end();
    };
    routes['/tracker.js'] = await bundle(`
      import { init } from '@plausible-analytics/tracker';
      // The tracker ignores automated browsers unless this is set.
      window.__plausible = true;
      init({ domain: 'blog.test', endpoint: '/api/event', captureOnLocalhost: true, autoCapturePageviews: false });`);
    const head =
      '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">';
    routes['/post.html'] = `${head}<script src="/tracker.js"></script>${snippet}`;
    routes['/shop.html'] = `${head}<h1>The shop</h1>`;
    const options = {
      browserContext: { viewport: PHONE, permissions: ['clipboard-read', 'clipboard-write'] },
      prepare: (context) => context.clock.install(),
    };
    await withPage(site.browser, `${origin}/post.html`, options, async (page) => {
      const hears = async (count) => {
        for (let tries = 0; heard.length < count && tries < 100; tries++)
          await page.waitForTimeout(50);
        return heard;
      };
      await act(playwrightDriver(page, { fakeClock: true }), page, hears);
    });
  }

  for (const name of Object.keys(JOURNEYS)) {
    it(`takes a newcomer through “${name}” in two screens of a phone`, (t) =>
      asNewcomer(async (builder) => {
        await builder.preview.locator('[part="frame"]').waitFor();
        const button = await follow(builder, name);
        const foot = await button.evaluate((it) => it.getBoundingClientRect().bottom + scrollY);
        const screens = foot / PHONE.height - 1;
        const actions = JOURNEYS[name].actions.length + 1;
        t.diagnostic(`${actions} actions, ${screens.toFixed(2)} screens of scrolling`);
        assert.ok(actions <= 10, `${actions} actions`);
        assert.ok(screens <= 2, `${screens} screens`);
        await assertAccessible(builder.page);
      }));
  }

  it('gives a blogger with nowhere to put a file a themed game that a tracker counts', async () => {
    const snippet = await asNewcomer((builder) => copiedBy(builder, 'A game for my page'));
    await visitPost(snippet, async (driver, page, hears) => {
      await assertPlays(driver, 'memory-match');
      const colour = (frame) => getComputedStyle(frame).backgroundColor;
      assert.equal(await page.locator('[part="frame"]').evaluate(colour), 'rgb(234, 246, 246)');
      assert.deepEqual(
        (await hears(2)).map(({ name }) => name),
        ['game_start', 'game_end'],
      );
    });
  });

  it('gives a shop a game that is lost, won, reloaded and clicked through', async () => {
    const snippet = await asNewcomer((builder) => copiedBy(builder, 'A prize game'));
    const [, series] = / series="(.*?)"/.exec(snippet);
    assert.doesNotMatch(snippet, /SAMPLE|products\//);
    await visitPost(snippet, async (driver, page, hears) => {
      const game = gameOn(driver, 'memory-match');
      const code = page.locator('[part~="code"]', { hasText: 'SPRING10' });
      await game.ready();
      const [first, second] = await move(game, 0, 1);
      const wrong = first === second ? await findMiss(game) : [0, 1];
      for (let moves = 0; moves < 12 && !(await game.has('result')); moves++)
        await move(game, ...wrong);
      assert.equal((await hears(3))[2].outcome, 'failed');
      assert.equal(await code.count(), 0);

      await driver.wait(1000);
      await page.locator('[part~="result"] [part~="restart"]').click();
      await driver.wait(1000);
      await matchKnown(game, await survey(game));
      await code.waitFor();
      await driver.wait(1000);
      await page.locator('[part~="share"]').click();
      const steps = ['view', 'start', 'end', 'start', 'end', 'share'];
      assert.deepEqual(
        (await hears(6)).map(({ name }) => name),
        steps.map((step) => `game_${step}`),
      );

      await page.reload();
      await code.waitFor();
      const opened = page.context().waitForEvent('page');
      await page.getByRole('link', { name: /shop/i }).click();
      await (await opened).getByText('The shop').waitFor();
      const heard = await hears(8);
      assert.deepEqual(
        heard.slice(6).map(({ name }) => name),
        ['game_view', 'game_link'],
      );
      assert.deepEqual([...new Set(heard.map((event) => event.series))], [series]);
    });
  });

  it('keeps the preview and the next step in view on a phone', () =>
    asNewcomer(async ({ page, button, preview }) => {
      for (const name of ['Try it', /Where will it go/]) {
        const { y, height } = await button(name).boundingBox();
        assert.ok(y + height <= PHONE.height, name);
      }
      await button('Try it').click();
      await preview.locator('[part~="card"]').first().click();
      await preview.locator('[part~="face-up"]').waitFor();
      await assertAccessible(page);
      await button('Close the preview').click();
      await button(/Where will it go/).click();
      const focused = page.locator('.destinations :focus');
      assert.ok((await focused.boundingBox()).y < PHONE.height / 2);
    }));

  it('shows each author only their own fields, and loses none on a change', () =>
    asNewcomer(async ({ page, choose, field, paste, table, preview }) => {
      await choose('A lesson');
      await preview.locator('td', { hasText: 'el zorro' }).waitFor({ state: 'attached' });
      await paste(WORDS);
      await field('Teams').fill('Foxes, Owls');
      await field('Read the cards aloud').check();
      assert.equal(await field('Boss key').isVisible(), false);

      await choose('A class practical');
      assert.equal(await page.getByText(/One shared puzzle|cards that speak|Word list/).count(), 0);
      await choose('A daily puzzle');
      assert.equal(await field('Language of the cards').isVisible(), false);
      assert.match(await page.locator('.more > summary').innerText(), /Read the cards aloud/);
      await choose('A lesson');
      assert.equal(await field('Teams').inputValue(), 'Foxes, Owls');
      assert.equal((await table()).length, 4);
    }));

  it('asks for the language of a game that has no page, starting from the browser’s', () =>
    asNewcomer(
      async (builder) => {
        assert.doesNotMatch(await builder.copy('snippet'), /lang=/);
        assert.match(String(await builder.download('HTML file')), /<html lang="de"/);
        assert.doesNotMatch(await builder.field('Language of the game').innerText(), /my page/);
        await builder.preview.locator('[part="frame"][lang="de"]').waitFor();
      },
      { locale: 'de-AT' },
    ));

  it('offers no prize for Memory Test until a score is named', () =>
    site.open('builder.html#make=prize', async (builder) => {
      await builder.sees('A code in a page is no secret');
      await builder.sees('About 8 in 10 players');
      await builder.choose('Result');
      await builder.preview.locator('[part~="code"]', { hasText: 'SAMPLE10' }).waitFor();
      await builder.select('A way to lose', 'Time limit');
      await builder.sees('A time limit shuts out some players');
      await builder.choose('Memory Test');
      await builder.field('Code to win').fill('SHARP');
      assert.equal(await builder.page.getByRole('button', { name: /^Copy/ }).count(), 0);
      await builder.field('Score that wins').fill('7');
      assert.match(await builder.copy('snippet'), /data-score="7" data-code="SHARP"/);
    }));

  it('reopens a snippet as the answer that wrote it, and writes the same again', async () => {
    for (const name of ['A daily puzzle', 'A prize game', 'A lesson', 'A class practical']) {
      await site.open('builder.html', async (builder) => {
        await builder.choose(name);
        if (name === 'A lesson') await builder.choose('Memory Quiz');
        const gameIn = (snippet) => /<game-shell.*<\/game-shell>/s.exec(snippet)[0];
        const snippet = await builder.copy('snippet');
        await builder.choose('A game for my page');
        await builder.add(['game.html', snippet]);
        await builder.page.getByRole('radio', { name, checked: true }).waitFor();
        assert.equal(gameIn(await builder.copy('snippet')), gameIn(snippet), name);
      });
    }
  });

  it('warns where a quiz’s pictures are described by their answers', () =>
    site.open('builder.html#make=lesson', async (builder) => {
      await builder.choose('Memory Quiz');
      await dropMedia(builder.page, PRODUCTS.slice(0, 2));
      await builder.button(/^Their names/).click();
      await builder.sees('which here is its answer');
    }));

  it('gives a course package one player, with no Players or Share', async () => {
    const zip = await site.open('builder.html#make=lesson', async (builder) => {
      await builder.field('Teams').fill('Foxes, Owls');
      return builder.download('course package');
    });
    for (const [path, bytes] of Object.entries(unzipSync(zip))) {
      site.server.routes[`/course/${path}`] = Buffer.from(bytes).toString();
    }
    const address = `${site.server.origin}/course/index.html`;
    const options = { prepare: (context) => context.clock.install(), messages: /error/i };
    await withPage(site.browser, address, options, async (page) => {
      const isHidden = (part) =>
        page.locator(`[part~="${part}"]`).evaluate((it) => !it.checkVisibility());
      await page.locator('[part~="menu"]').click();
      assert.ok(await isHidden('players'));
      assert.equal(await page.locator('[part~="player"]').count(), 0);
      await page.keyboard.press('Escape');
      const pairs = await page
        .locator('tr')
        .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
      await assertPlays(playwrightDriver(page, { fakeClock: true }), 'memory-match', { pairs });
      assert.ok(await isHidden('share'));
    });
  });
});

/** Two cards that are no pair, after the first two were one. */
async function findMiss(game) {
  for (let card = 2; ; card += 2) {
    const [first, second] = await move(game, card, card + 1);
    if (first !== second) return [card, card + 1];
  }
}
