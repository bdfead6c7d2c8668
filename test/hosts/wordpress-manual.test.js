import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { recipe } from '../support/docs.js';
import { assertPlays, useVisitor } from '../support/visitor.js';
import { useWordPress } from '../support/wordpress.js';

const [PLAIN, WITH_OPTIONS, WITH_DECK] = recipe('The shortcode', 'text').split('\n');

describe('the manual’s shortcodes', () => {
  const visit = useVisitor();
  const site = useWordPress();

  const visitPost = async (content, act) =>
    visit((await site.publish({ role: 'author', content })).url, act);

  it('play shapes with no options', () =>
    visitPost(PLAIN, (driver) =>
      assertPlays(driver, 'memory-match', { end: { variant: 'easy' } }),
    ));

  it('open on a challenge, in the accent', () =>
    visitPost(WITH_OPTIONS, async (driver, page) => {
      const start = page.locator('[part~=start]');
      const colour = await start.evaluate((node) => getComputedStyle(node).backgroundColor);
      assert.equal(colour, 'rgb(11, 122, 133)');
      await assertPlays(driver, 'grid');
    }));

  it('deal a deck whose second column is Spanish', () =>
    visitPost(WITH_DECK, async (_, page) => {
      await page.locator('memory-match[speak] [part~=card]').nth(5).waitFor();
      const spanish = await page.locator('td[lang=es]').allTextContents();
      assert.deepEqual(spanish, ['perro', 'gato', 'pájaro']);
    }));
});
