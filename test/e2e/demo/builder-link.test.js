import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import {
  asCells,
  assertAccessible,
  assertAwkwardDeckPlays,
  AWKWARD_PAIRS,
  useDemoSite,
} from '../../support/builder.js';
import { useVisitor } from '../../support/visitor.js';

describe('the link that opens the game alone', () => {
  const site = useDemoSite();
  const visit = useVisitor();
  let link;

  before(() =>
    site.open('builder.html', async (builder) => {
      await builder.paste(asCells(AWKWARD_PAIRS));
      await builder.choose('Seaside');
      await builder.select('Language of the game', 'Arabic');
      await builder.field('Closing message').fill('Well done');
      await builder.field('Link after the message').fill('https://example.org/next');
      link = await builder.copy('link to the game');
      await builder.sees('The link after your closing message is left out');
      await assertAccessible(builder.page);
    }),
  );

  it('fills the window, plays, and is what Share passes on', () =>
    visit(link, async (driver, page) => {
      assert.doesNotMatch(link, /example/);
      await page.setViewportSize({ width: 1000, height: 300 });
      const box = await page.locator('[part="frame"][dir="rtl"]').boundingBox();
      assert.deepEqual(box, { x: 0, y: 0, width: 1000, height: 300 });
      await page.setViewportSize({ width: 375, height: 667 });
      await assertAwkwardDeckPlays(driver, page, 'ar');
      assert.ok(await page.getByText('Well done').isVisible());
      const sharing = page.evaluate(
        () =>
          new Promise((resolve) =>
            addEventListener('game-share', ({ detail }) => resolve(detail.text)),
          ),
      );
      await page.locator('[part~="share"]').click();
      assert.equal((await sharing).split('\n').at(-1), link);
    }));

  it('brings no script, style, markup or closing link, whoever wrote it', () => {
    const markup = '"><img src=x><style>*{top:0}</style>';
    const added = new URLSearchParams({
      script: '/other.js',
      'language-script': '/other.js',
      'closing-link': '/elsewhere',
      analytics: 'gtm',
      accent: 'red;top:0',
      closing: markup,
      heading: markup,
      title: markup,
    });
    return visit(`${link}&${added}`, async (_, page) => {
      assert.equal(await page.locator('[part="heading"]').textContent(), markup);
      const body = await page.evaluate(() => document.body.innerHTML);
      assert.equal(await page.locator('body :is(a, img, script):not([part] *)').count(), 0);
      assert.doesNotMatch(body, /other\.js|elsewhere|gtm|red;/);
    });
  });

  it('says so where it was cut short', () =>
    visit(link.slice(0, -20), (_, page) =>
      page.getByRole('alert').getByText('The link is cut short').waitFor(),
    ));
});
