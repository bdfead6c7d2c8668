import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { useDemoSite } from '../../support/builder.js';
import { AGREEING_PLATFORM } from '../../support/course-platform.js';
import { dropMedia } from '../../support/dropped-media.js';
import { withPage } from '../../support/page.js';
import { useVisitor } from '../../support/visitor.js';

const OWL = new URL('../../../demo/public/pictures/owl.svg', import.meta.url).pathname;
const NOTE = 'Roll the double r.';

/** Two pairs take at most three moves, each with one card from each half. */
async function winSides(page) {
  const left = (half) => page.locator(`[part~="${half}"]:not([part~="matched"])`);
  for (let move = 0; move < 3 && (await left('first').count()); move++) {
    await left('first').first().click();
    await left('second')
      .nth(move % (await left('second').count()))
      .click();
    await page.clock.runFor(5000);
  }
}

describe('a project with photos, sounds, notes, sides, players and a closing message', () => {
  const site = useDemoSite();
  const visit = useVisitor();
  const pages = {};

  function upload(folder, zip) {
    for (const [name, bytes] of Object.entries(unzipSync(zip))) {
      site.server.routes[folder + name] = Buffer.from(bytes);
    }
  }

  before(() =>
    site.open('builder.html', async (builder) => {
      await builder.paste(`English\tSpanish\tNote\ndog\tperro\t${NOTE}\ncat\tgato\nbird\t`);
      await dropMedia(builder.page, ['dog.jpg', 'perro.wav']);
      await builder.preview.locator('audio').waitFor({ state: 'attached' });
      await builder.field('Show a note for each pair').check();
      await builder.field('Questions and answers apart').check();
      await builder.field('Players, or their names').fill('Foxes, <b>Owls');
      await builder.field('Heading').fill('Pets & more');
      await builder.field('Closing message').fill('Well <i>done');
      await builder.field('Link after the message').fill('www.example.org/next');
      await builder.field('Words of the link').fill('Go on');
      await builder.field('Choose a picture for the backs').setInputFiles(OWL);
      await builder.button('Use the usual backs').waitFor();

      await builder.goTo('link to the game');
      await builder.sees('A link cannot carry the 3 files from your computer.');
      await builder.goTo('snippet');
      await builder.sees('The game has 2 pairs, and leaves out 1 row.');
      await builder.sees(/^dog-\w+\.jpg, perro-\w+\.wav, owl-\w+\.\w+$/);
      await builder.field('Address of the folder that holds them').fill('/uploads');
      upload('/uploads/', await builder.download('pictures and sounds'));

      const article = (embed) => `<!doctype html><html lang="en"><meta charset="utf-8">${embed}`;
      pages.snippet = article(await builder.copy('snippet'));
      pages.div = article((await builder.copy('div')) + (await builder.copy('script line')));
      pages['self-contained snippet'] = article(await builder.copy('self-contained snippet'));
      pages['HTML file'] = await builder.download('HTML file');
      upload('/course/', await builder.download('course package'));
      pages['course package'] = String(site.server.routes['/course/index.html']).replace(
        '<head>',
        `$&${AGREEING_PLATFORM}`,
      );
    }),
  );

  /** Runs in the page: fetches what the first card's back shows, and the deck's media. */
  function fetchMedia(card) {
    const back = /url\("(.*?)"\)/.exec(getComputedStyle(card, '::before').backgroundImage)[1];
    const addresses = [back, ...[...document.querySelectorAll('img, audio')].map(({ src }) => src)];
    return Promise.all(addresses.map(async (address) => (await fetch(address)).status));
  }

  for (const name of ['snippet', 'div', 'self-contained snippet', 'HTML file', 'course package']) {
    it(`is all in the ${name}`, () => {
      site.server.routes['/course/page.html'] = pages[name];
      return visit(`${site.server.origin}/course/page.html`, async (_, page) => {
        const part = (part) => page.locator(`[part~="${part}"]`);
        assert.deepEqual(await part('card').first().evaluate(fetchMedia), [200, 200, 200]);
        assert.equal(await part('heading').textContent(), 'Pets & more');
        assert.equal(await part('second').count(), 2);
        if (name === 'course package') assert.equal(await part('player').count(), 0);
        else assert.match(await part('player').last().textContent(), /<b>Owls/);
        assert.ok(await page.getByText('Well <i>done').isHidden());

        await winSides(page);
        assert.ok((await part('result').textContent()).includes(NOTE));
        assert.ok(await page.getByText('Well <i>done').isVisible());
        const link = page.getByRole('link', { name: 'Go on' });
        assert.equal(await link.getAttribute('href'), 'https://www.example.org/next');
      });
    });
  }

  it('keeps the closing message from a reader whose script has not run', async () => {
    const options = { browserContext: { javaScriptEnabled: false } };
    for (const name of ['snippet', 'div']) {
      const url = `data:text/html,${encodeURIComponent(pages[name])}`;
      const text = await withPage(site.browser, url, options, (page) => page.innerText('body'));
      assert.deepEqual([/gato/.test(text), /done|Go on/.test(text)], [true, false]);
    }
  });
});
