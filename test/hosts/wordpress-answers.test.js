import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBlockEditor } from '../support/block-editor.js';
import { gameOn } from '../support/play.js';
import { playMemoryQuiz } from '../support/players/memory-quiz.js';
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
        const fields = await sidebar
          .locator('.components-panel__body.is-opened > :not(.components-notice)')
          .count();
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

  it('make a month of puzzles, which the home page shares, and next month goes on with the streak', async () => {
    const day = (date, title) => PAIRS.map(([card, match]) => [date, card, match, title]);
    const sheet = (...days) => asList([['Date', 'Card', 'Match', 'Title'], ...days.flat()]);
    const { url, editUrl } = await edit(
      site,
      async ({ insert, paste, publish, block, sidebar }) => {
        await insert('Daily puzzle');
        await sidebar.getByRole('button', { name: 'Use your own pairs' }).click();
        const march = sheet(day('1 March 2031', 'R&D <b>'), day('31 March 2031', 'Pets'));
        await paste(march, block.getByLabel('Paste a list'));
        await block.getByText('No cards for 2 March 2031 to 30 March 2031.').waitFor();
        await block.getByRole('button', { name: 'Let them play past days' }).click();
        await block.getByRole('button', { name: 'Show the game' }).click();
        await block.locator('[part~=frame]', { hasText: 'R&D <b>' }).waitFor();
        await block.getByLabel('Preview the cards of').selectOption('2031-03-31');
        await block.locator('[part~=frame]', { hasText: 'Pets' }).waitFor();
        return publish();
      },
    );

    await visit(site.origin, async (driver, page) => {
      const part = (name) => page.locator(`memory-match[archive] [part~=${name}]`).first();
      async function comeOn(date, address, title) {
        await page.clock.setSystemTime(`${date}T12:00`);
        await page.goto(address);
        await part('frame').filter({ hasText: title }).waitFor();
      }
      await comeOn('2031-03-01', url, 'R&D <b>');
      await comeOn('2031-03-31', url, 'Pets');
      await assertPlays(driver, 'memory-match', { pairs: PAIRS, end: { outcome: 'completed' } });

      await comeOn('2031-03-31', site.origin, 'Pets');
      await page.evaluate(() =>
        addEventListener('game-share', ({ detail }) => (window.shared = detail.text)),
      );
      await part('share').click();
      assert.equal((await page.evaluate(() => window.shared)).split('\n').at(-1), url);

      const addApril = async ({ paste, update, block, page }) => {
        await block.getByLabel('Preview the cards of').click();
        await page.keyboard.press('Escape');
        await page.getByRole('button', { name: 'Pairs', exact: true }).click();
        await block.getByRole('button', { name: 'Add a day' }).click();
        assert.equal(await block.getByLabel('Its date').inputValue(), '2031-04-01');
        await block.getByLabel('Its title').fill('April');
        await paste(asList(PAIRS), block.getByLabel('Paste a list'));
        await block.getByText('The last day is 1 April 2031.').waitFor();
        await update();
      };
      await edit(site, addApril, editUrl);
      await comeOn('2031-03-31', url, 'Pets');
      await part('result').waitFor();
      await comeOn('2031-04-01', url, 'April');
      await assertPlays(driver, 'memory-match', { pairs: PAIRS, end: { outcome: 'completed' } });
      assert.match(await part('streak').innerText(), /2/);
    });
  });

  it('make a quiz of a lesson’s list, with the quiz’s own script', async () => {
    const { url } = await edit(site, async ({ insert, paste, publish, block, sidebar }) => {
      await insert('Lesson');
      await paste(asList(PAIRS), block.getByLabel('Paste a list'));
      await sidebar
        .getByRole('combobox', { name: 'Game', exact: true })
        .selectOption('Memory Quiz');
      await block.getByRole('button', { name: 'Show the game' }).click();
      await block.locator('memory-quiz [part~=start]').waitFor();
      return publish();
    });
    await visit(url, async (driver, page) => {
      assert.equal(await page.locator('script[src*="memory-quiz.min.js"]').count(), 1);
      const game = gameOn(driver, 'memory-quiz');
      await game.ready();
      assert.equal((await playMemoryQuiz(game, { pairs: PAIRS })).length, PAIRS.length);
    });
  });

  it('make a practical of the ticked tasks', async () => {
    const { url } = await edit(site, async ({ insert, publish, sidebar }) => {
      await insert('Class practical');
      await sidebar.getByLabel('Corsi Blocks, forward').uncheck();
      return publish();
    });
    await visit(url, async (_, page) => {
      await page.locator('[part~=participant]').waitFor();
      assert.equal(
        await page.locator('memory-test').getAttribute('tasks'),
        'number-span number-span-backward corsi-backward',
      );
    });
  });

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
