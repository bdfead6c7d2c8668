import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { before, describe, it } from 'node:test';
import { recipe } from '../support/docs.js';
import { BUNDLE } from '../support/server.js';
import { assertPlays, useVisitor } from '../support/visitor.js';
import { htmlBlock, useWordPress } from '../support/wordpress.js';

const SCRIPT = '/wp-content/uploads/memory-games.min.js';
const snippet = (tag = 'memory-match') =>
  recipe('The snippet', 'html').replaceAll('memory-match', tag).replace(`/${tag}.min.js`, SCRIPT);

const PAIRS = [
  ['dog', 'perro'],
  ['fish & chips', 'pescado'],
  ['bird', 'pájaro'],
];
const ROWS = PAIRS.map((faces) => `<tr>\n<td>${faces.join('</td>\n<td>')}</td>\n</tr>`).join('\n');

describe('WordPress', () => {
  const visit = useVisitor();
  const site = useWordPress({ hasPlugin: false });
  before(async () => site.putFile(SCRIPT, await readFile(BUNDLE)));

  for (const role of ['administrator', 'editor']) {
    it(`plays the snippet in an ${role}'s Custom HTML block`, async () => {
      const content = htmlBlock(snippet());
      const { url, saved } = await site.publish({ role, content });
      assert.equal(saved, content);
      await visit(url, async (driver, page) => {
        await assertPlays(driver, 'memory-match', { end: { variant: 'easy' } });
        assert.equal(await page.getByText('needs JavaScript').isVisible(), false);
      });
    });
  }

  it('plays two snippets in classic content, between its paragraphs', async () => {
    const content = ['Before "it".', snippet('position-memory'), snippet('memory-test'), 'After.'];
    const { url } = await site.publish({ content: content.join('\n\n') });
    await visit(url, async (driver, page) => {
      await assertPlays(driver, 'position-memory', { drag: true });
      await assertPlays(driver, 'number-span');
      assert.deepEqual(await page.locator('.entry-content > p').allInnerTexts(), [
        'Before “it”.',
        'After.',
      ]);
    });
  });

  it('plays a snippet typed over several lines, which classic content damages', async () => {
    const deck = `<table slot="deck">\n${ROWS}\n</table>`;
    const content = `<script defer src="${SCRIPT}"></script>\n<game-shell>\n<memory-match>\n${deck}\n</memory-match>\n</game-shell>\n\nAfter.`;
    const { url } = await site.publish({ content: `<div>${content}</div>` });
    await visit(url, async (driver, page) => {
      await assertPlays(driver, 'memory-match', { pairs: PAIRS, end: { variant: 'deck' } });
      assert.ok(await page.getByText('After.').isVisible());
    });
  });

  it("strips an author's snippet down to its fallback", async () => {
    const { saved } = await site.publish({ role: 'author', content: snippet() });
    assert.equal(saved, '<div>Memory Match needs JavaScript.</div>');
  });

  describe('with the script loaded by the site', () => {
    before(() =>
      site.putFile('wp-content/mu-plugins/games.php', `<?php\n${recipe('WordPress', 'php')}`),
    );

    it("plays an author's div", async () => {
      const content = htmlBlock(recipe('The div form', 'html'));
      const { url } = await site.publish({ role: 'author', content });
      await visit(url, (driver) =>
        assertPlays(driver, 'memory-match', { end: { variant: 'medium' } }),
      );
    });

    it("plays an author's own deck, in the author's colour", async () => {
      const content = `<div data-memory-game="memory-match" style="--game-accent:#b3261e">\n<table>\n${ROWS}\n</table>\n</div>`;
      const { url } = await site.publish({ role: 'author', content });
      await visit(url, async (driver, page) => {
        await assertPlays(driver, 'memory-match', {
          pairs: PAIRS,
          end: { variant: 'deck', progress: PAIRS.length },
        });
        const accent = (game) => getComputedStyle(game).getPropertyValue('--game-accent');
        assert.equal(await page.locator('memory-match').evaluate(accent), '#b3261e');
      });
    });
  });
});
