import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { useBlockEditor } from '../support/block-editor.js';
import { outline } from '../support/markup-fixture.js';
import { ROOT } from '../support/server.js';
import { assertPlays, useVisitor } from '../support/visitor.js';
import { useWordPress, VERSIONS } from '../support/wordpress.js';

const RED_DOT = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC',
  'base64',
);
const SOUND = readFileSync(join(ROOT, 'demo/public/sounds/zorro.mp3'));

// An Author's HTML filter, the typography filter and the shortcode parser would each alter one.
const TYPED = [
  ['R&D', '<b>100%</b>'],
  ['"it\'s" -- 3x4', '[gallery]'],
];

for (const [which, source] of Object.entries(VERSIONS)) {
  describe(`the block, in the ${which} WordPress`, () => {
    const edit = useBlockEditor();
    const visit = useVisitor();
    const site = useWordPress({ source });

    before(async () => {
      await site.addMedia('dot.png', RED_DOT, 'A red dot');
      await site.addMedia('zorro.mp3', SOUND);
    });

    it('is filled in and published by an Author, won by a visitor, and opened again', async (t) => {
      t.diagnostic(`WordPress ${site.version}`);
      const { url, editUrl } = await edit(site, async (editor) => {
        const { block, sidebar } = editor;
        const press = (name) => block.getByRole('button', { name }).click();
        const cards = block.locator('[part~="card"]');
        await editor.insert('Memory Game');
        await cards.nth(15).waitFor();

        await sidebar.getByRole('button', { name: 'Use your own pairs' }).click();
        const list = TYPED.map((row) => row.join('\t')).join('\n');
        await editor.paste(list, block.getByLabel('Paste a list'));
        await press('Add a pair');
        await press('Add a picture to the first card of pair 3');
        await editor.chooseFromLibrary('dot');
        await block.getByLabel('Text of the second card of pair 3').pressSequentially('el zorro');
        await press('Add a sound to the second card of pair 3');
        await editor.chooseFromLibrary('zorro');
        await block.getByText('3 pairs are ready to play.').waitFor();
        await sidebar.getByLabel('Heading').fill('Q&A <1>');

        await press('Show the game');
        await block.getByText('Q&A <1>').waitFor();
        assert.equal(await cards.count(), 6);
        // The game takes no move until its picture and its sound have loaded.
        await block.locator('[aria-busy="true"]').waitFor({ state: 'detached' });
        await cards.first().click();
        await block.locator('[part~="face-up"]').waitFor();
        return editor.publish();
      });

      await visit(url, async (driver, page) => {
        const pairs = [...TYPED, ['A red dot', 'el zorro']];
        assert.match(await page.locator('td img').getAttribute('src'), /uploads\/.*dot\.png$/);
        assert.match(await page.locator('td audio').getAttribute('src'), /uploads\/.*zorro\.mp3$/);
        const texts = await page.locator('memory-match td').allTextContents();
        assert.deepEqual(texts, [...TYPED.flat(), '', 'el zorro']);
        await assertPlays(driver, 'memory-match', { pairs, end: { variant: 'deck', progress: 3 } });
        assert.equal(await page.locator('[id^="memory-games-editor"]').count(), 0);
      });

      const reopen = async ({ block, sidebar }) => {
        await block.getByText('Q&A <1>').click();
        await sidebar.getByRole('button', { name: 'Edit your pairs' }).click();
        const field = block.getByLabel('Text of the second card of pair 1');
        assert.equal(await field.inputValue(), TYPED[0][1]);
      };
      await edit(site, reopen, editUrl);
    });

    it('is made from a pasted shortcode, and offers each game’s own options', () =>
      edit(site, async ({ paste, block, sidebar }) => {
        await paste('[memory_game deck=“big dog = perro | cat = gato” lang=“de” sides]');
        await block.getByRole('button', { name: 'Neustart' }).waitFor();
        const texts = await block.locator('td').allTextContents();
        assert.deepEqual(texts, ['big dog', 'perro', 'cat', 'gato']);
        await sidebar.getByRole('button', { name: 'More' }).click();
        assert.ok(await sidebar.getByLabel('Questions and answers apart').isChecked());

        await sidebar
          .getByRole('combobox', { name: 'Game', exact: true })
          .selectOption('Memory Test');
        await sidebar.getByLabel('Challenge').selectOption('Visual Grid');
        await block.locator('memory-test[challenge="grid"]').waitFor();
        assert.equal(await sidebar.getByLabel('Pairs in a deal').count(), 0);
      }));

    it('takes shortcodes whole from the clipboard, among other text', async () => {
      const typed = String.raw`[memory_game deck="2*3 = 6 | 2*4 = 8 | _a_ = a\b... | picture:https://www.example.org/o/a%2Fb_c_.png?x=1&copy=2 A = b" closing="Well done" closing-link="https://www.example.org/shop"]`;
      const { url } = await edit(site, async (editor) => {
        await editor.paste(`Before *it*.\n\n${typed}\n\nAfter it.`);
        await editor.block.waitFor();
        return editor.publish();
      });
      const page = await (await fetch(url)).text();
      const { rows, closing } = outline(page);
      assert.deepEqual(rows.slice(0, 3), [
        '<tr><td>2*3</td><td>6</td></tr>',
        '<tr><td>2*4</td><td>8</td></tr>',
        String.raw`<tr><td>_a_</td><td>a\b...</td></tr>`,
      ]);
      assert.ok(rows[3].includes('src="https://www.example.org/o/a%2Fb_c_.png?x=1&#38;copy=2"'));
      assert.match(closing, /Well done.*<a [^>]*href="https:\/\/www\.example\.org\/shop"/);
      assert.match(page, /Before <em>it<\/em>\.[^]*data-memory-game[^]*After it\./);
    });

    it('reads a list by the builder’s rule, and undoes one edit at a time', () =>
      edit(site, async ({ insert, paste, saved, page, block, sidebar }) => {
        const press = (name) => block.getByRole('button', { name }).click();
        const undo = () => page.getByRole('button', { name: 'Undo' }).click();
        const firstCards = async () => (await saved()).pairs.map(({ faces }) => faces[0].text);
        const languages = async () => {
          const { options } = await saved();
          return [options['front-lang'], options['back-lang']];
        };
        await insert('Memory Game');
        await sidebar.getByRole('button', { name: 'Use your own pairs' }).click();
        const list = 'English\tSpanish\ndog\tperro\ncat\tgato\nfox\tzorro';
        await paste(list, block.getByLabel('Paste a list'));
        await block.getByText('3 pairs are ready').waitFor();
        assert.deepEqual(await languages(), ['en', 'es']);

        await press('Make it a pair');
        assert.deepEqual(await firstCards(), ['English', 'dog', 'cat', 'fox']);
        assert.deepEqual(await languages(), [undefined, undefined]);
        await undo();

        await block.getByLabel('Text of the first card of pair 1').press('End');
        await page.keyboard.type('gy');
        await press('Remove pair 2');
        await press('Remove all');
        for (const expected of [
          ['doggy', 'fox'],
          ['doggy', 'cat', 'fox'],
          ['dog', 'cat', 'fox'],
        ]) {
          await undo();
          assert.deepEqual(await firstCards(), expected);
        }

        await sidebar.getByRole('button', { name: 'Look and language' }).click();
        await sidebar.locator('[aria-label$="Contrast"]').first().click();
        assert.match(decodeURIComponent((await saved()).options.accent), /^#(000000|111111)$/);
      }));

    it('is as wide as its alignment, and whole in a row, a stack or a grid', async () => {
      const game = (attributes = {}) =>
        `<!-- wp:memory-games/game ${JSON.stringify(attributes)} /-->`;
      const inside = (style, content) => `<div style="${style}">\n${content}\n</div>`;
      const parents = [
        'display:grid',
        'display:flex',
        'display:flex;flex-flow:column;align-items:center',
      ];
      const content = [
        game({ align: 'wide' }),
        inside('--game-max-width:600px', game()),
        ...parents.flatMap((style) => [inside(style, game()), inside(style, '[memory_game]')]),
      ];
      await visit((await site.publish({ content: content.join('\n\n') })).url, async (_, page) => {
        const frames = page.locator('[part=frame]');
        await frames.nth(content.length - 1).waitFor();
        const boxes = await frames.evaluateAll((all) =>
          all.map((one) => one.getBoundingClientRect()),
        );
        const [wide, ...widths] = boxes.map(({ width }) => width);
        assert.ok(wide > 1000, `${wide}`);
        assert.deepEqual(widths, [600, ...Array(6).fill(480)]);
        for (const { x, width } of boxes) assert.ok(Math.abs(x + width / 2 - 640) < 9, `${x}`);

        await page.locator('[part~=card]').first().click();
        for (const tag of ['memory-match', 'game-shell']) {
          const isBoxed = (node) => {
            const { outlineStyle, outlineWidth } = getComputedStyle(node);
            return outlineStyle !== 'none' && outlineWidth !== '0px';
          };
          assert.equal(await page.locator(tag).first().evaluate(isBoxed), false);
        }
        await page.setViewportSize({ width: 320, height: 640 });
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
      });
    });

    it('adds nothing to a page with no game', async () => {
      const { url } = await site.publish({ role: 'author', content: 'No game here.' });
      assert.doesNotMatch(
        await (await fetch(url)).text(),
        /plugins\/memory-games|memory-games-[a-z]+-(js|css|inline)/,
      );
    });
  });
}
