import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBlockEditor } from '../support/block-editor.js';
import { assertPlays, useVisitor } from '../support/visitor.js';
import { useWordPress, VERSIONS } from '../support/wordpress.js';

const PAIRS = [
  ['dog', 'perro'],
  ['cat', 'gato'],
  ['fox', 'zorro'],
];
const asList = (rows) => rows.map((cells) => cells.join('\t')).join('\n');

describe('the block’s five answers', () => {
  const edit = useBlockEditor();
  const visit = useVisitor();
  const site = useWordPress({ source: VERSIONS.newest });

  it('start with their own defaults, a short sidebar and a series of their own', () =>
    edit(site, async ({ insert, block, sidebar, saved, page }) => {
      const series = new Set();
      for (const [title, expected] of [
        ['Daily puzzle', { seed: 'daily', resume: 'on', 'boss-key': 'off' }],
        ['Daily puzzle', { seed: 'daily' }],
        ['Prize game', { limit: 'moves', 'boss-key': 'off' }],
        ['Lesson', { making: 'lesson', 'boss-key': 'off' }],
        ['Class practical', { game: 'memory-test', protocol: 'lab' }],
      ]) {
        await insert(title);
        await sidebar.getByLabel('What are you making?').waitFor();
        const { options } = await saved();
        assert.deepEqual(options, { ...options, ...expected });
        series.add(options.series);
        const fields = await sidebar.locator('.components-panel__body.is-opened > *').count();
        assert.ok(fields <= 12, `${title} has ${fields} fields`);
        assert.equal(await sidebar.getByLabel('Seed').count(), 0);
        await page.evaluate(() => window.wp.data.dispatch('core/block-editor').resetBlocks([]));
        await block.waitFor({ state: 'detached' });
      }
      assert.equal([...series].filter(Boolean).length, 5);
    }));

  it('keep the author’s work when the answer changes', () =>
    edit(site, async ({ insert, sidebar, saved }) => {
      await insert('Memory Game');
      await sidebar.getByLabel('Heading').fill('Mine');
      await sidebar.getByLabel('What are you making?').selectOption('A daily puzzle');
      assert.equal(await sidebar.getByLabel('Name of the puzzle').inputValue(), 'Mine');
      assert.match(await sidebar.getByLabel('Series').inputValue(), /^[a-z]+-[a-z]+-\d+$/);
      await sidebar.getByLabel('What are you making?').selectOption('A game for my page');
      const { options } = await saved();
      assert.deepEqual([options.heading, options.seed], ['Mine', undefined]);
    }));

  it('make a prize game whose limit follows its pairs, and whose code shows only to a winner', async () => {
    const { url } = await edit(site, async ({ insert, paste, publish, block, sidebar }) => {
      await insert('Prize game');
      await paste(asList(PAIRS), block.getByLabel('Paste a list'));
      await sidebar.getByLabel('Code to win').fill('HAT&10');
      await sidebar.getByLabel('Link to your shop').fill('www.example.org/shop');
      return publish();
    });
    await visit(url, async (driver, page) => {
      const game = page.locator('memory-match');
      const limit = Number(await game.getAttribute('move-limit'));
      assert.ok(limit > PAIRS.length && limit < 8, `${limit}`);
      assert.equal(
        await page.locator('game-shell').getAttribute('track'),
        'view start end share link',
      );
      assert.equal(await page.getByText('You win!').isVisible(), false);
      await assertPlays(driver, 'memory-match', { pairs: PAIRS, end: { outcome: 'completed' } });
      await game.locator('[part~=code]').getByText('HAT&10').waitFor();
      assert.equal(
        await game.getByRole('link').getAttribute('href'),
        'https://www.example.org/shop',
      );
    });
  });
});
