import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBlockEditor } from '../support/block-editor.js';
import { recipe } from '../support/docs.js';
import { CASES, outline } from '../support/markup-fixture.js';
import { assertEmbedWorks, PICTURES, releaseData } from '../support/release.js';
import { assertPlays, useVisitor } from '../support/visitor.js';
import { useWordPress } from '../support/wordpress.js';

const rows = (...pairs) => pairs.map((faces) => `<tr><td>${faces.join('</td><td>')}</td></tr>`);
const deckAlone = (...pairs) => ({ ...CASES[0].markup, rows: rows(...pairs) });
const picture = (src) => `<img src="${src}" alt="A" style="${PICTURE_STYLE}">`;
const PICTURE_STYLE = 'width:96px;height:96px;object-fit:contain';
const BIG_DOG = deckAlone(['big dog', 'perro'], ['cat', 'gato']);

/** As people type them. */
const TYPED = [
  ['[memory_game deck=“big dog = perro | cat = gato”]', BIG_DOG],
  ['[memory_game deck="big dog = perro | cat = gato” game="Memory-Match"]', BIG_DOG],
  ['[memory_game deck=&#8220;big dog=perro|cat=gato|&#8221; /]', BIG_DOG],
  ['[memory_game deck="a=“b” c | d"]', deckAlone(['a', '“b” c'], ['d', 'd'])],
  [
    '[memory_game deck="x = 1 + 1 = 2 | audio:visual = AV"]',
    deckAlone(['x', '1 + 1 = 2'], ['audio:visual', 'AV']),
  ],
  [String.raw`[memory_game deck="a\b = \n | c = d"]`, deckAlone(['a\\b', '\\n'], ['c', 'd'])],
  [
    '[memory_game deck="picture:images/fox.png A = picture:www.example.org/a%2Fb.png?w%3D1 A | picture:fox.png A = b"]',
    deckAlone(
      [picture('images/fox.png'), picture('https://www.example.org/a%2Fb.png?w=1')],
      [picture('fox.png'), 'b'],
    ),
  ],
  [
    '[memory_game heading=„Two words“ Sound resume=no pairs=19 mode=endless]',
    {
      ...CASES[0].markup,
      attributes: {
        'data-memory-game': 'memory-match',
        'data-heading': 'Two words',
        'data-sound': '',
        'data-resume': 'off',
      },
    },
  ],
];
const ALL = [...CASES.map(({ shortcode, markup }) => [shortcode, markup]), ...TYPED];

describe('the plugin’s markup', () => {
  const edit = useBlockEditor();
  const visit = useVisitor();
  const site = useWordPress();

  const publish = async (content) => (await site.publish({ role: 'author', content })).url;

  async function markupOf(content) {
    const page = await (await fetch(await publish(content))).text();
    const [markup] = /<div style="[^"]*".*data-memory-game.*/.exec(page);
    // WordPress adds these to every picture.
    return markup.replace(/ (decoding="async"|loading="lazy")/g, '');
  }

  it('is the builder’s, from a shortcode', async () => {
    for (const [shortcode, expected] of ALL) {
      assert.deepEqual(outline(await markupOf(shortcode)), expected, shortcode);
    }
  });

  it('is the same once the shortcode has become a block', async () => {
    const blocks = await edit(site, ({ page }) =>
      page.evaluate((all) => {
        const { createBlock, serialize, switchToBlockType } = window.wp.blocks;
        const convert = (text) =>
          switchToBlockType(createBlock('core/shortcode', { text }), 'memory-games/game');
        return all.map(([text]) => serialize(convert(text)));
      }, ALL),
    );
    for (const [index, [shortcode, expected]] of ALL.entries()) {
      assert.deepEqual(outline(await markupOf(blocks[index])), expected, shortcode);
    }
  });

  for (const [name, { shortcode }] of Object.entries(releaseData('builder'))) {
    it(`plays the shortcode that the first release wrote for ${name}`, async () => {
      for (const [path, picture] of Object.entries(PICTURES)) site.putFile(path, picture);
      await visit(await publish(shortcode), (driver, page) => assertEmbedWorks(name, driver, page));
    });
  }

  it('holds the height that the builder measured, and takes no other style', async () => {
    assert.match(
      await markupOf('[memory_game reserve="80% + 410px"]'),
      /padding-top:max\(.*,80% \+ 410px\)"/,
    );
    const markup = await markupOf(
      '[memory_game reserve="1% + 1px);top:0" card-back="/a.png%26amp;#41;;top:0" closing-link="javascript:go()"]',
    );
    assert.doesNotMatch(markup, /;top:0|javascript:/);
  });

  it('keeps a link that writes an email or dials a number', async () => {
    for (const link of ['mailto:shop@example.org?subject=Prize', 'tel:+15550100']) {
      const { closing } = outline(await markupOf(`[memory_game closing-link="${link}"]`));
      assert.ok(closing.includes(`href="${link}"`), closing);
    }
  });

  it('gives a feed a link to the post, and no closing message', async () => {
    const options = { heading: 'Win a hat', closing: 'SECRET' };
    const url = await publish(
      `[memory_game closing="SECRET"]\n\n<!-- wp:memory-games/game ${JSON.stringify({ options })} /-->`,
    );
    const feed = await (await fetch(`${site.origin}/?feed=rss2`)).text();
    for (const name of ['Memory Match', 'Win a hat'])
      assert.ok(feed.includes(`<a href="${url}">${name}</a>`), name);
    assert.doesNotMatch(feed, /SECRET/);
  });

  it('sends only the games that a page shows, after their languages', async () => {
    const div = '<div data-memory-game="Position-Memory">A game</div>';
    for (const [content, expected] of [
      ['[memory_game lang="es"]\n\n[memory_game]', ['locales/es.js', 'memory-match.min.js']],
      ['[memory_game game="memory-test"]', ['memory-test.min.js']],
      [div, ['position-memory.min.js']],
      [`${div}\n\n[memory_game lang="pt-BR"]`, ['locales/pt.js', 'memory-games.min.js']],
    ]) {
      const page = await (await fetch(await publish(content))).text();
      assert.deepEqual(page.match(/(?<=plugins\/memory-games\/)[^?]+/g), expected);
    }
  });

  it('plays a block whose attributes were edited by hand into nonsense', async () => {
    const attributes = {
      options: { game: [1], seed: {} },
      pairs: [3, 'a', { faces: 'ab' }, { faces: [[], 7] }],
    };
    const markup = await markupOf(`<!-- wp:memory-games/game ${JSON.stringify(attributes)} /-->`);
    assert.deepEqual(outline(markup), CASES[0].markup);
  });

  it('switches to the loader with the manual’s filter', async () => {
    const filter = recipe('Using the loader', 'php', 'docs/wordpress.md');
    site.putFile('wp-content/mu-plugins/loader.php', `<?php\n${filter}`);
    await visit(
      await publish('[memory_game lang="de" deck="a = b | c = d"]'),
      async (driver, page) => {
        await page.getByRole('button', { name: 'Neustart' }).waitFor();
        await assertPlays(driver, 'memory-match', {
          pairs: [
            ['a', 'b'],
            ['c', 'd'],
          ],
        });
        const sources = await page
          .locator('script[src*="memory-games"]')
          .evaluateAll((all) => all.map(({ src }) => src));
        assert.match(sources[0], /lazy\/memory-games\.js/);
        assert.equal(await page.locator('script[data-base$="/memory-games/lazy/"]').count(), 1);
        assert.doesNotMatch(sources.join(), /min\.js/);
      },
    );
  });
});
