import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { useBlockEditor } from '../support/block-editor.js';
import { asCells, assertAwkwardDeckPlays, AWKWARD_PAIRS, useDemoSite } from '../support/builder.js';
import { temporaryFolder } from '../support/folder.js';
import { LONG_WORDS, PICTURE_PAIRS, PICTURES, shiftsOf } from '../support/layout-shift.js';
import { assertPlays, useVisitor } from '../support/visitor.js';
import { htmlBlock, startWordPress } from '../support/wordpress.js';

const shortcodeBlock = (text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->`;
const classic = (text) => `Before the game.\n\n${text}\n\nAfter the game.`;

/** In a new block. Resolves once it has measured them. */
async function addLongWords(editor) {
  await editor.insert('Memory Game');
  await editor.sidebar.getByRole('button', { name: 'Use your own pairs' }).click();
  await editor.paste(asCells(LONG_WORDS), editor.block.getByLabel('Paste a list'));
  await editor.page.waitForFunction(() =>
    window.wp.data.select('core/editor').getEditedPostContent().includes('"reserve"'),
  );
}

describe('the builder’s outputs in WordPress', () => {
  const site = useDemoSite();
  const visit = useVisitor();
  const edit = useBlockEditor();
  const folder = temporaryFolder();
  const outputs = {};
  let wordpress;

  before(async () => {
    wordpress = await startWordPress();
    await site.open('builder.html', async (builder) => {
      await builder.paste(asCells(AWKWARD_PAIRS));
      await builder.choose('Seaside');
      await builder.select('Language of the game', 'German');
      const script = await wordpress.putFile('games/games.js', await builder.download('script'));
      await builder.field('Address of the script').fill(script);
      for (const name of ['snippet', 'self-contained snippet', 'div', 'shortcode']) {
        outputs[name] = await builder.copy(name);
      }
      folder.write('plugin.zip', await builder.download('plugin'));
    });
  });
  after(async () => {
    folder.remove();
    await wordpress?.stop();
  });

  async function visitPost(post, act) {
    await visit((await wordpress.publish(post)).url, act);
    assert.deepEqual(wordpress.phpErrors(), []);
  }

  const assertWorks = (post) =>
    visitPost(post, async (driver, page) => {
      await assertAwkwardDeckPlays(driver, page, 'de');
    });

  for (const name of ['snippet', 'self-contained snippet']) {
    it(`plays the ${name} in a Custom HTML block`, () =>
      assertWorks({ content: htmlBlock(outputs[name]) }));
    it(`plays the ${name} in classic content`, () =>
      assertWorks({ content: classic(outputs[name]) }));
  }

  describe('with the plugin, as an Author', () => {
    const role = 'author';
    before(() => wordpress.installPlugin(join(folder.path, 'plugin.zip')));

    it('plays the shortcode in its block', () =>
      assertWorks({ role, content: shortcodeBlock(outputs.shortcode) }));

    it('plays the shortcode in classic content', () =>
      assertWorks({ role, content: classic(outputs.shortcode) }));

    it('plays the div', () => assertWorks({ role, content: htmlBlock(outputs.div) }));

    async function assertHoldsStill(setUp) {
      const [shortcode, div] = await site.open('builder.html', async (builder) => {
        await setUp(builder);
        await builder.measured();
        return [await builder.copy('shortcode'), await builder.copy('div')];
      });
      const posts = {
        shortcode: await wordpress.publish({ role, content: classic(shortcode) }),
        div: await wordpress.publish({ role, content: classic(div) }),
        block: await edit(wordpress, async (editor) => {
          await editor.paste(shortcode);
          await editor.block.locator('[part~="card"]').first().waitFor();
          return editor.publish();
        }),
      };
      assert.deepEqual(await shiftsOf(site.browser, posts), {});
    }

    it('does not shift with long words, in a language that has a file of its own', () =>
      assertHoldsStill(async (builder) => {
        await builder.paste(asCells(LONG_WORDS));
        await builder.select('Language of the game', 'German');
      }));

    it('does not shift with pictures', () => {
      Object.assign(site.server.routes, PICTURES);
      for (const [path, picture] of Object.entries(PICTURES)) wordpress.putFile(path, picture);
      return assertHoldsStill((builder) => builder.paste(asCells(PICTURE_PAIRS)));
    });

    it('does not shift with long words that are given to the block itself', async () => {
      const block = await edit(wordpress, async (editor) => {
        await addLongWords(editor);
        return editor.publish();
      });
      assert.deepEqual(await shiftsOf(site.browser, { block }), {});
    });

    it('undoes a block’s pairs and the height that it holds for them in one step', () =>
      edit(wordpress, async (editor) => {
        await addLongWords(editor);
        await editor.page.getByRole('button', { name: 'Undo' }).click();
        await editor.block.getByText('the game plays with shapes').waitFor();
        await editor.page.getByRole('button', { name: 'Redo' }).click();
        await editor.block.getByText('8 pairs are ready').waitFor();
      }));

    it('plays shortcodes that were typed by hand, loading the script once', async () => {
      const picture = await wordpress.putFile(
        'dot.svg',
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      );
      const content = classic(
        `[memory_game deck="R&D = 100% | l'eau=water | picture:${picture} A dot = dot"]\n\n` +
          '[memory_game game=Memory-Test challenge=grid]',
      );
      const pairs = [
        ['R&D', '100%'],
        ["l'eau", 'water'],
        ['A dot', 'dot'],
      ];
      await visitPost({ role, content }, async (driver, page) => {
        await assertPlays(driver, 'memory-match', { pairs, end: { progress: 3 } });
        await assertPlays(driver, 'grid');
        assert.equal(await page.locator('script[src*="memory-games"]').count(), 1);
      });
    });

    it('keeps to its list of options and values', async () => {
      const content = shortcodeBlock(
        '[memory_game game="script" onclick="go()" style="color:red" accent="red;top:0" theme="x" ' +
          'lang="../x" seed="%22 onfocus=%22go()" deck="%3Cb%3E = a | picture:javascript:go() alt = b"]',
      );
      await visitPost({ role, content }, async (_, page) => {
        const mount = page.locator('[data-memory-game]');
        const attributes = await mount.evaluate((node) => node.getAttributeNames());
        assert.deepEqual(attributes, ['style', 'data-memory-game', 'data-seed']);
        assert.equal(await mount.getAttribute('data-seed'), '" onfocus="go()');
        assert.doesNotMatch(await mount.locator('..').getAttribute('style'), /red|top/);
        assert.deepEqual(await mount.locator('td').allTextContents(), ['<b>', 'a', 'alt', 'b']);
      });
    });

    it('loads nothing on a page with no game', async () => {
      const content = classic('Write [[memory_game]] or a data-memory-game="…" attribute.');
      const { url } = await wordpress.publish({ role, content });
      const page = await (await fetch(url)).text();
      assert.match(page, /Write \[memory_game\]/);
      assert.doesNotMatch(page, /memory-games\.min\.js/);
    });
  });
});
