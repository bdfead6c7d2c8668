import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAccessible, useDemoSite } from '../support/builder.js';
import { workbook } from '../support/workbook.js';

const LIST = 'Week 2\nEnglish;German\nkey;Schlüssel\ndoor;\nroof;Dach\nwall;Wand';
const TABLE = [
  ['key', 'Schlüssel'],
  ['door', ''],
  ['roof', 'Dach'],
  ['wall', 'Wand'],
];

describe('the builder', () => {
  const site = useDemoSite();
  const open = (act, options) => site.open('builder.html', act, options);

  it('shows a file as a table in which a bad row can be mended', () =>
    open(async (builder) => {
      await builder.upload('week2.csv', Buffer.from(LIST, 'latin1'));
      await builder.sees('Row 2 has nothing to match with “door”');
      await builder.sees('Not ready');
      await builder.button('Go to the question').click();
      await builder.page.keyboard.press('Enter');
      await builder.sees('3 pairs are ready.');
      assert.deepEqual(await builder.table(), TABLE);
      assert.equal(await builder.field('Language of their matches').inputValue(), 'de');

      await builder.button('Go to it').click();
      await builder.page.keyboard.type('die Tür');
      await builder.sees('4 pairs are ready.');
      await builder.preview.locator('[part~="card"]').nth(7).waitFor();
      assert.deepEqual(await builder.table(), TABLE.with(1, ['door', 'die Tür']));
    }));

  it('says how a list was read, and reads it another way in one click', () =>
    open(async (builder) => {
      await builder.upload('week2.csv', Buffer.from('Week 2\nyear;a\xf1o\ncat;gato', 'latin1'));
      await assertAccessible(builder.page);
      await builder.button('ańo').click();
      assert.equal(await builder.page.locator('.sheet s').textContent(), 'Week 2');
      await builder.button('Bring back “Week 2”').click();
      assert.deepEqual(await builder.table(), [
        ['Week 2', ''],
        ['year', 'ańo'],
        ['cat', 'gato'],
      ]);

      await builder.paste('go - went, gone\nsee - saw, seen');
      await builder.button('Split at commas').click();
      assert.deepEqual((await builder.table())[0], ['go - went', 'gone']);
      await builder.select('Split at', 'a separator of your own');
      await builder.field('Between a card and its match').pressSequentially(' - ');
      assert.deepEqual((await builder.table())[0], ['go', 'went, gone']);
    }));

  it('fills a pasted column down from a cell', () =>
    open(async (builder) => {
      await builder.paste('key,\ndoor,\nroof,Dach');
      await builder.field('Row 1, match').focus();
      await builder.page.evaluate(() => navigator.clipboard.writeText('Schlüssel\nTür\n'));
      await builder.page.keyboard.press('ControlOrMeta+V');
      await builder.sees('3 pairs are ready.');
      assert.deepEqual(await builder.table(), [TABLE[0], ['door', 'Tür'], TABLE[2]]);
    }));

  it('adds a workbook below the rows that there are, or in their place', () =>
    open(async (builder) => {
      await builder.paste('key,Schlüssel');
      const sheets = {
        Food: [
          ['egg', 'Ei'],
          ['rice', 'Reis'],
        ],
        Sky: [['sun', 'Sonne']],
      };
      await builder.upload('words.xlsx', workbook(sheets));
      await builder.select('Sheet', 'Sky');
      assert.deepEqual(await builder.table(), [TABLE[0], ['sun', 'Sonne']]);
      await builder.button('Keep only this list').click();
      assert.deepEqual(await builder.table(), [['sun', 'Sonne']]);
    }));

  it('undoes both halves of a double click, and redoes them', () =>
    open(async (builder) => {
      await builder.paste('a,b\nc,d\ne,f');
      await builder.button('Remove row 1').dblclick();
      assert.deepEqual(await builder.table(), [['e', 'f']]);
      await builder.button('Undo').dblclick();
      assert.equal((await builder.table()).length, 3);
      await builder.page.keyboard.press('Control+Shift+Z');
      assert.deepEqual(await builder.table(), [
        ['c', 'd'],
        ['e', 'f'],
      ]);
    }));

  it('keeps the list when a paste is refused, and offers no output for an unplayable one', () =>
    open(async (builder) => {
      await builder.paste(LIST);
      await builder.paste('a,b;'.repeat(30_000));
      await builder.sees('Line 1 is over 100,000 characters');
      assert.deepEqual(await builder.table(), TABLE);
      assert.equal(await builder.field('Word list').inputValue(), LIST);

      await builder.paste('key - Schlüssel');
      await builder.sees('A game needs at least two complete pairs.');
      await builder.goTo('snippet');
      assert.equal(await builder.button('Copy the snippet').count(), 0);
    }));

  it('takes a long paste straight to the table', () =>
    open(async (builder) => {
      const list = `${LIST}${'\n;'.repeat(100_000)}`;
      await builder.field('Word list').focus();
      await builder.page.evaluate((text) => navigator.clipboard.writeText(text), list);
      await builder.page.keyboard.press('ControlOrMeta+V');
      await builder.sees('3 pairs are ready.');
      assert.deepEqual(await builder.table(), TABLE);
      assert.equal(await builder.field('Word list').inputValue(), '');
    }));

  it('takes pictures by address, with alt text, in a row past the first page', () =>
    open(async (builder) => {
      await builder.paste(Array.from({ length: 30 }, (_, n) => `a${n},b${n}`).join('\n'));
      await builder.button('Add a pair').click();
      await builder.sees('31 to 31 of 31');
      await builder.page.keyboard.type('A fox');
      await builder.button('Row 31, card: picture or sound').click();
      await builder.field('Row 31, card, picture address').fill('pictures/fox.svg');
      await builder.field('Row 31, match').fill('zorro');
      assert.match(await builder.copy('snippet'), /<img src="pictures\/fox.svg" alt="A fox"/);
    }));

  it('previews the choices at both widths, logs events, and stores no record', () =>
    open(async (builder) => {
      const { page, preview } = builder;
      await builder.choose('Position Memory');
      await builder.field('Background colour').fill('#102030');
      await builder.select('Language of the game', 'German');
      const frame = preview.locator('position-memory [part="frame"][lang="de"]');
      const colour = await frame.evaluate((node) => getComputedStyle(node).backgroundColor);
      assert.equal(colour, 'rgb(16, 32, 48)');
      assert.equal((await frame.boundingBox()).width, 343);
      await builder.choose('Desktop');
      assert.equal((await frame.boundingBox()).width, 480);

      await preview.locator('[part~="hide-now"]').click();
      await builder.unfold('For engineers');
      await page.locator('event-log summary').getByText('game-start').waitFor();
      assert.equal(await preview.locator('game-shell').getAttribute('storage'), 'none');
    }));

  it('survives a reload, and travels as a link', async () => {
    const { link, shortcode } = await open(async (builder) => {
      await builder.paste(LIST);
      await builder.choose('Chalkboard');
      await builder.select('Puzzle', 'One shared puzzle a day');
      await builder.select('Boss key', 'Off');
      await builder.field('Matomo').check();
      await builder.goTo('snippet');
      await builder.field('Address of the script').fill('https://example.org/js/games.js');
      const snippet = await builder.copy('snippet');
      assert.match(snippet, /src="https:\/\/example.org\/js\/games.js"/);
      assert.match(
        snippet,
        /<game-shell boss-key="off" analytics="matomo"><memory-match seed="daily"/,
      );

      await builder.page.reload();
      assert.equal(await builder.copy('snippet'), snippet);
      return { link: await builder.copy('link'), shortcode: await builder.copy('shortcode') };
    });
    await site.open(link, async (builder) => {
      await builder.sees('3 pairs are ready.');
      assert.deepEqual(await builder.table(), TABLE);
      assert.equal(await builder.copy('shortcode'), shortcode);
    });
  });

  it('takes from a link only what is allowed, and never another site’s script', async () => {
    const fragment = new URLSearchParams({
      game: 'script',
      accent: 'red;position:fixed',
      lang: '../x',
      pairs: '99',
      script: '//example.org/other.js',
      seed: '"><b>',
    });
    const usual = await site.open('builder.html#game=memory-match', (builder) =>
      builder.copy('snippet'),
    );
    await site.open(`builder.html#${fragment}&%E0%A4%A`, async (builder) => {
      const expected = usual.replace('<memory-match', '$& seed="&#34;&#62;&#60;b&#62;"');
      assert.equal(await builder.copy('snippet'), expected);
    });
  });

  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 320],
  ]) {
    it(`passes axe, ${colorScheme} at ${width} px`, () =>
      open(
        async (builder) => {
          await builder.paste(`${LIST}\n./pictures/owl.svg;Eule`);
          await builder.select('Language of the game', 'Arabic');
          await builder.button('Row 1, card: picture or sound').click();
          await builder.upload('deck.apkg', Buffer.from('PK'));
          await builder.sees('is an Anki package');
          await assertAccessible(builder.page);
        },
        { colorScheme, viewport: { width, height: 800 } },
      ));
  }
});
