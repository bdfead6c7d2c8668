import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { assertAccessible, useDemoSite } from '../../support/builder.js';
import { temporaryFolder } from '../../support/folder.js';
import { shiftsOf } from '../../support/layout-shift.js';
import { withPage } from '../../support/page.js';
import { play, playwrightDriver } from '../../support/play.js';

const ARTICLE = `<p>${'The article goes on below the puzzle. '.repeat(40)}</p>`;
const APRIL = 'Date\tCard\tMatch\tTitle\n01/04/2031\toak\toak\tTrees\n\telm\telm\t';

const picture = (hue) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="hsl(${hue} 70% 40%)"/></svg>`;

describe('a month of picture puzzles, made in the builder', () => {
  const site = useDemoSite();
  let folder;
  /** What the editor took away. */
  const made = {};

  const publish = (name, embed) => {
    site.server.routes[`/${name}.html`] = `<!doctype html><html lang="en"><meta charset="utf-8">
      <meta name="viewport" content="width=device-width"><title>News</title>${embed}${ARTICLE}`;
    return `${site.server.origin}/${name}.html`;
  };

  /** `act` gets the page at noon on that day, and the pictures that it has fetched. */
  function read(url, date, act) {
    const fetched = new Set();
    async function prepare(context) {
      await context.clock.install({ time: `${date}T12:00:00Z` });
      context.on('request', (it) => it.url().includes('/media/') && fetched.add(it.url()));
    }
    const browserContext = { timezoneId: 'UTC', reducedMotion: 'reduce' };
    return withPage(site.browser, url, { prepare, browserContext }, (page) => {
      const part = (name) => page.locator(`memory-match [part~="${name}"]`);
      return act({
        page,
        part,
        fetched,
        shows: (text) => part('frame').filter({ hasText: text }).waitFor(),
        win: () => play(playwrightDriver(page, { fakeClock: true }), 'memory-match'),
        async comeBack(day, address = url) {
          await page.clock.setSystemTime(`${day}T12:00:00Z`);
          await page.goto(address);
        },
      });
    });
  }

  before(() => {
    folder = temporaryFolder();
    for (let day = 1; day <= 31; day++) {
      if (day === 10) continue;
      const name = `${day} March 2031 Theme ${day} of March`;
      folder.write(`${name}/dot.svg`, picture(5 * day));
      folder.write(`${name}/spot ${day}.svg`, picture(180 + 5 * day));
    }
  });
  after(() => folder.remove());

  it('comes from folders, and shows its gaps, its last day and any date', () =>
    site.open('builder.html#make=daily', async (builder) => {
      const { page, preview } = builder;
      await builder.field('Choose a folder').setInputFiles(folder.path);
      await builder.button('Themselves').click({ timeout: 120_000 });
      await builder.sees('The schedule: 30 days');
      await builder.sees('No cards for 10 March 2031');
      await builder.sees('The last day is 31 March 2031.');
      await builder.button('Let them play past days').click();
      assert.equal(await builder.field('First day of the archive').inputValue(), '2031-03-01');
      assert.match(await builder.field('Series').inputValue(), /^[a-z]+-[a-z]+-\d+$/);

      await page.getByRole('radio', { name: 'Theme 20 of March' }).check();
      await preview.getByText('Theme 20 of March').waitFor();
      await builder.field('Preview the puzzle of').fill('2031-03-10');
      await preview.locator('[part~="frame"]', { hasText: /Theme 9 of.*March 10/s }).waitFor();
      await assertAccessible(page);

      await builder.goTo('snippet');
      await page.locator('#media-folder').fill(`${site.server.origin}/media/`);
      await page.locator('#heading').fill('The Pairs');
      await preview.locator('[heading="The Pairs"]').waitFor({ state: 'attached' });
      made.snippet = await builder.copy('snippet');
      const files = unzipSync(await builder.download('pictures and sounds'));
      for (const [name, bytes] of Object.entries(files))
        site.server.routes[`/media/${name}`] = bytes;
      made.div = (await builder.copy('script line')) + (await builder.copy('div'));
      made.file = String(await builder.download('HTML file'));
      made.shortcode = await builder.copy('shortcode');
    }));

  it('plays on the 1st, across a midnight, on the 20th and from the archive', () =>
    read(publish('march', made.snippet), '2031-03-01', async (reader) => {
      const { page, part, fetched, shows, win, comeBack } = reader;
      await shows('Theme 1 of March');
      await win();
      assert.equal(fetched.size, 2);

      await page.clock.fastForward('12:01:00');
      await page.getByRole('button', { name: /today’s puzzle/i }).click();
      await shows('Theme 2 of March');
      await win();
      assert.match(await part('streak').first().innerText(), /2/);

      await comeBack('2031-03-20');
      await shows('Theme 20 of March');
      await win();
      await part('archive').first().click();
      assert.ok(await page.locator('[part~="day"][data-date="2031-03-21"]').isDisabled());
      await page.locator('[part~="day"][data-date="2031-03-05"]').click();
      await shows('Theme 5 of March');
      await win();
      assert.equal(fetched.size, 8);
    }));

  it('is in the div and the file too', async () => {
    site.server.routes['/file.html'] = made.file;
    for (const url of [publish('div', made.div), `${site.server.origin}/file.html`]) {
      await read(url, '2031-03-20', async ({ shows, win }) => {
        await shows('Theme 20 of March');
        await win();
      });
    }
  });

  it('opens again from the div, the file and the shortcode, as the same series', async () => {
    const [, series] = / series="(.*?)"/.exec(made.snippet);
    const div = made.div.slice(made.div.indexOf('<div'));
    const files = { 'div.txt': div, 'game.html': made.file, 'shortcode.txt': made.shortcode };
    for (const [name, text] of Object.entries(files)) {
      await site.open('builder.html', async (builder) => {
        await builder.page.route('**/media/*', (route) =>
          route.fulfill({ body: picture(0), contentType: 'image/svg+xml' }),
        );
        await builder.upload(name, Buffer.from(text));
        await builder.sees('The schedule: 30 days');
        await builder.page.getByRole('radio', { name: 'Theme 20 of March' }).waitFor();
        assert.equal(await builder.field('Series').inputValue(), series, name);
        assert.equal(await builder.field('First day of the archive').inputValue(), '2031-03-01');
      });
    }
  });

  it('holds its place as it loads', async () => {
    // Today is then the last day, whenever this runs.
    const past = (markup) => markup.replaceAll('2031-', '2025-');
    const pages = {
      snippet: { url: publish('a', past(made.snippet)) },
      div: { url: publish('b', past(made.div)) },
    };
    assert.deepEqual(await shiftsOf(site.browser, pages), {});
  });

  it('reopens for next month, and readers keep their result and their streak', async () => {
    const next = await site.open('builder.html', async (builder) => {
      await builder.upload('puzzle.txt', Buffer.from(made.snippet));
      await builder.sees('The schedule: 30 days');
      await builder.paste(APRIL);
      await builder.button('1 April 2031').click();
      await builder.sees('The last day is 1 April 2031.');
      await builder.page.getByRole('radio', { name: 'Trees' }).check();
      await builder.field('1 April 2031: title').fill('Woods');
      await builder.field('1 April 2031: title').blur();
      return builder.copy('snippet');
    });
    await read(
      publish('march', made.snippet),
      '2031-03-31',
      async ({ part, shows, win, comeBack }) => {
        await win();
        const april = publish('april', next);
        await comeBack('2031-03-31', april);
        await part('result').waitFor();
        await comeBack('2031-04-01', april);
        await shows('Woods');
        await win();
        assert.match(await part('streak').first().innerText(), /2/);
      },
    );
  });
});
