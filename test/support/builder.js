import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, before } from 'node:test';
import { installAxe } from './axe.js';
import { launchBrowser } from './browser.js';
import { withPage } from './page.js';
import { gameOn } from './play.js';
import { serve } from './server.js';
import { assertPlays } from './visitor.js';

/** Text that HTML, a script element, a template engine or one of WordPress's filters would alter. */
export const AWKWARD_PAIRS = [
  ['<i>x</i> </script><!--', 'it\'s "so" &amp; so'],
  ['[caption] [/memory_game] a|b = c', '3x4 -- 8O :) ... Wordpress'],
  ['=SUM(1) {{ a }} 50%25 \\n', 'Größe 犬 🐕 كلب'],
];

export const asCells = (pairs) => pairs.map((pair) => pair.join('\t')).join('\n');

/**
 * Wins the page's Memory Match, which the player can do only if every face reads as it was typed,
 * and checks that it has the Seaside preset and the language `lang`.
 */
export async function assertAwkwardDeckPlays(driver, page, lang) {
  const pairs = AWKWARD_PAIRS;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await assertPlays(driver, 'memory-match', {
    pairs,
    end: { variant: 'deck', progress: pairs.length },
  });
  const [result] = await gameOn(driver, 'memory-match').parts('result');
  for (const face of pairs.flat()) assert.ok(result.text.includes(face), face);
  const look = (frame) => [frame.lang, getComputedStyle(frame).backgroundColor];
  assert.deepEqual(await page.locator('[part="frame"]').evaluate(look), [
    lang,
    'rgb(234, 246, 246)',
  ]);
}

export async function assertAccessible(page) {
  await installAxe(page);
  assert.deepEqual(await page.evaluate(() => window.axeFaults(document)), []);
  const overflow = () => document.documentElement.scrollWidth - window.innerWidth;
  assert.equal(await page.evaluate(overflow), 0, 'The page scrolls sideways.');
}

/** What each answer to "Where will it go?" hands over. */
const OUTPUTS = {
  'A file': ['HTML file'],
  'A link and QR code': ['link to the game', 'QR code'],
  Paper: ['cards'],
  'A course platform': ['course package'],
  WordPress: ['shortcode', 'plugin'],
  'My own site': ['snippet', 'stylesheet', 'script', 'pictures and sounds'],
  'Blogger, Wix or Google Sites': ['self-contained snippet'],
  'An editor that strips scripts': ['div', 'script line'],
  'A colleague': ['link', 'builder'],
};

/** What a user does in the builder, by the words on the screen. */
function builderOn(page) {
  const field = (label) => page.getByLabel(label, { exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true });
  async function unfold(summary) {
    await page.locator('.more').waitFor();
    const fold = page.locator('details:not([open]) > summary', { hasText: summary });
    if (await fold.count()) await fold.click();
  }
  const choose = (name) => page.getByRole('radio', { name: new RegExp(`^\\s*${name}`) }).check();
  async function goTo(output) {
    await unfold('Somewhere else');
    await choose(Object.keys(OUTPUTS).find((destination) => OUTPUTS[destination].includes(output)));
  }
  return {
    page,
    choose,
    goTo,
    unfold,
    field,
    button,
    preview: page.frameLocator('game-frame iframe'),
    paste: (text) => field('Word list').fill(text),
    select: (label, option) => field(label).selectOption({ label: option }),
    upload: (name, buffer) =>
      field('Choose files').setInputFiles({ name, buffer, mimeType: 'text/csv' }),
    /** Each file is `[name, bytes]`. */
    add: (...files) =>
      field('Choose files').setInputFiles(
        files.map(([name, bytes]) => ({ name, buffer: Buffer.from(bytes), mimeType: '' })),
      ),
    sees: (text) => page.getByText(text).first().waitFor(),
    table: () =>
      page
        .getByRole('table', { name: 'Pairs' })
        .locator('tr.pair')
        .evaluateAll((rows) =>
          rows.map((row) => [...row.querySelectorAll('.face input')].map((i) => i.value)),
        ),

    /** The builder measures a game before the preview shows it, and a new heading tells when. */
    async measured() {
      await page.locator('#heading').fill('Measured');
      await this.preview.locator('[heading="Measured"]').waitFor({ state: 'attached' });
    },

    async copy(what) {
      await goTo(what);
      await button(`Copy the ${what}`).click();
      await button(`Copy the ${what}`).locator('..').getByText('Copied.').waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },

    async download(what) {
      await goTo(what);
      const started = page.waitForEvent('download');
      await page.getByText(`Download the ${what}`, { exact: true }).click();
      return readFile(await (await started).path());
    },
  };
}

/** Runs in the page, so that a test can reach any field. */
function keepMoreOpen() {
  const open = () => document.querySelector('.more:not([open])')?.toggleAttribute('open');
  new MutationObserver(open).observe(document, { childList: true, subtree: true });
}

/**
 * Serves the built site from a sub-path for the suite. `open(path, act, options)` calls
 * `act(builder)` as a new user, and fails on a console message or a request outside the site.
 * "More" is open, unless the options have `folded`. The rest are Playwright's, for the context.
 */
export function useDemoSite() {
  const site = {};
  before(async () => {
    site.server = await serve();
    site.address = `${site.server.origin}/demo/`;
    site.browser = await launchBrowser();
  });
  after(() => Promise.all([site.browser?.close(), site.server?.close()]));

  site.open = (path, act, { folded, ...browserContext } = {}) => {
    const options = {
      prepare: (context) => folded || context.addInitScript(keepMoreOpen),
      browserContext: { permissions: ['clipboard-read', 'clipboard-write'], ...browserContext },
      allows: ({ href, pathname }) =>
        href.startsWith(site.address) || href === path || pathname in site.server.routes,
    };
    const url = new URL(path, site.address).href;
    return withPage(site.browser, url, options, (page) => act(builderOn(page)));
  };
  return site;
}
