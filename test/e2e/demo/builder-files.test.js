import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { useDemoSite } from '../../support/builder.js';
import { dropMedia } from '../../support/dropped-media.js';
import { releaseData } from '../../support/release.js';

const PLACE = 'Taken at 12 Rue Haute';
const SVG = strToU8(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle r="1"/></svg>',
);

/** A wide JPEG whose Exif block says to turn it a quarter, and where it was taken. */
async function sidewaysPhoto(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 1000 });
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(address.split(',')[1], 'base64');
  const orientation = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
  const exif = Buffer.concat([Buffer.from('Exif\0\0'), orientation, Buffer.from(PLACE)]);
  const marker = Buffer.of(0xff, 0xe1, 0, exif.length + 2);
  return Buffer.concat([jpeg.subarray(0, 2), marker, exif, jpeg.subarray(2)]);
}

/** Each card as its text, then its picture's size and "sound" if it has them. */
const cardsIn = ({ page }) =>
  page.locator('tr.pair .face').evaluateAll((faces) =>
    Promise.all(
      faces.map(async (face) => {
        const picture = face.querySelector('img');
        await picture?.decode();
        const size = picture && `${picture.naturalWidth}x${picture.naturalHeight}`;
        const sound = face.querySelector('[aria-label$="play"]') && 'sound';
        return [face.querySelector('input').value, size, sound].filter(Boolean).join(' ');
      }),
    ),
  );

describe('the builder’s files', () => {
  const site = useDemoSite();
  const open = (act) => site.open('builder.html', act);

  it('turns a photo upright, scales it down and leaves its metadata behind', () =>
    open(async (builder) => {
      await builder.add(['tall_tower.JPG', await sidewaysPhoto(builder.page)], ['dot.svg', SVG]);
      await builder.sees('2 pictures added.');
      await builder.button('Their names, such as “dot”').click();
      assert.deepEqual(await cardsIn(builder), [
        'dot 640x320',
        'dot',
        'tall tower 320x640',
        'tall tower',
      ]);
      const [, base64] = /data:image\/jpeg;base64,([^"]+)/.exec(
        await builder.download('HTML file'),
      );
      assert.doesNotMatch(atob(base64), new RegExp(`Exif|${PLACE}`));
    }));

  it('adds nothing while one file cannot be read, and then the others if asked', () =>
    open(async (builder) => {
      await builder.add(['dot.svg', SVG], ['IMG_7.HEIC', Buffer.from('\0\0\0\x18ftypheic')]);
      await builder.sees('“IMG_7.HEIC” is a HEIC photo');
      assert.deepEqual(await cardsIn(builder), []);
      await builder.button('Add the other file').click();
      await builder.sees('1 picture added.');
      await builder.add(['dot.mp3', Buffer.from('no sound')]);
      await builder.sees('“dot.mp3” is no sound that this browser can play');
      assert.deepEqual(await cardsIn(builder), ['dot 640x320', '']);
    }));

  it('puts a file that is dropped on a card on that card', () =>
    open(async (builder) => {
      await builder.paste('sun,sol\nmoon,luna');
      const dataTransfer = await builder.page.evaluateHandle(
        (bytes) => {
          const transfer = new DataTransfer();
          transfer.items.add(
            new File([Uint8Array.from(bytes)], 'sun.svg', { type: 'image/svg+xml' }),
          );
          return transfer;
        },
        [...SVG],
      );
      await builder.field('Row 2, match').dispatchEvent('drop', { dataTransfer });
      await builder.sees('“sun.svg” added to row 2.');
      assert.deepEqual(await cardsIn(builder), ['sun', 'sol', 'moon', 'luna 640x320']);
    }));

  it('keeps the work across a reload, and in the downloaded file', async () => {
    const CARDS = ['sun 320x240', 'sol sound', './logo.png', 'luna', 'star 320x240', ''];
    const file = await open(async (builder) => {
      await builder.paste('sun,sol\nmoon,luna\nstar,');
      await dropMedia(builder.page, ['sun.jpg', 'sol.wav', 'star.jpg']);
      await builder.sees('3 joined the row with the same name');
      await builder.choose('Seaside');
      await builder.field('Row 2, card').fill('./logo.png');
      await builder.page.reload();
      await builder.sees('2 pairs are ready.');
      assert.deepEqual(await cardsIn(builder), CARDS);
      return String(await builder.download('HTML file'));
    });
    await open(async (builder) => {
      await builder.upload('game.html', Buffer.from(`${file}<script>console.log('ran')</script>`));
      await builder.sees('“game.html” opened.');
      assert.deepEqual(await cardsIn(builder), CARDS);
      assert.ok(await builder.page.getByRole('radio', { name: 'Seaside' }).isChecked());
    });
  });

  it('keeps a draft that a link takes the place of', () =>
    open(async (builder) => {
      await builder.paste('sun,sol\nmoon,luna');
      await builder.page.goto(`${site.address}builder.html#list=key,clé`);
      await builder.sees('at least two complete pairs');
      await builder.page.reload();
      await builder.sees('at least two complete pairs');
      assert.deepEqual(await builder.table(), [['key', 'clé']]);
      await builder.unfold('Drafts');
      await builder.page.getByRole('button', { name: /^“sun, moon”/ }).click();
      await builder.sees('2 pairs are ready.');
    }));

  it('keeps both drafts when the opening of one is undone', () =>
    open(async (builder) => {
      const draft = (name) => builder.page.getByRole('button', { name: new RegExp(`^${name}`) });
      await builder.paste('sun,sol\nmoon,luna');
      await builder.unfold('Drafts');
      await builder.button('Start a new game').click();
      await builder.paste('key,clé');
      await builder.unfold('Drafts');
      await draft('“sun, moon”').click();
      await builder.sees('2 pairs are ready.');
      await builder.button('Undo').click();
      await builder.unfold('Drafts');
      await draft('“sun, moon”').waitFor();
      await builder.page.reload();
      await builder.sees('at least two complete pairs');
      assert.deepEqual(await builder.table(), [['key', 'clé']]);
      await builder.unfold('Drafts');
      assert.equal(await draft('“').count(), 1);
      await draft('“sun, moon”').click();
      await builder.sees('2 pairs are ready.');
    }));

  it('keeps the keyboard’s place when a question is answered', () =>
    open(async (builder) => {
      await builder.paste('sun sol\nmoon luna');
      await builder.button('Split at spaces').press('Enter');
      assert.equal(await builder.page.locator('.reading:focus-within').count(), 1);
    }));

  it('takes pasted files that come with their names, and no picture of copied cells', () =>
    open(async (builder) => {
      const paste = ([name, text, bytes]) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(
          new File([Uint8Array.from(bytes)], name, { type: 'image/svg+xml' }),
        );
        clipboardData.setData('text/plain', text);
        dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      };
      await builder.field('Word list').waitFor();
      await builder.page.evaluate(paste, ['image.svg', 'key\tclé', [...Buffer.from(SVG)]]);
      await builder.page.evaluate(paste, ['sun.svg', 'sun.svg', [...Buffer.from(SVG)]]);
      await builder.sees('1 picture added.');
      assert.deepEqual(await builder.table(), [['sun', '']]);
    }));

  it('opens an HTML file of the first release as its link opens', async () => {
    const { snippet, link } = releaseData('builder')['a word list'];
    const page = `<!doctype html><title>Memory Match</title><img src="/tracker.gif">${snippet}`;
    const fromFile = await open(async (builder) => {
      await builder.upload('old.html', Buffer.from(page));
      await builder.sees('3 pairs are ready.');
      return builder.copy('shortcode');
    });
    assert.equal(fromFile, await site.open(link, (builder) => builder.copy('shortcode')));
  });

  it('opens an H5P Memory Game', () =>
    open(async (builder) => {
      const json = (value) => strToU8(JSON.stringify(value));
      const image = (name) => ({ path: `images/${name}.svg` });
      const cards = [
        { image: image('a'), imageAlt: 'l&#039;eau', match: image('b'), matchAlt: 'water' },
        { image: image('c'), imageAlt: 'Moon', description: '<p>It &amp; the tides</p>' },
        { image: image('lost'), imageAlt: 'Star' },
      ];
      const h5p = zipSync({
        'h5p.json': json({ mainLibrary: 'H5P.MemoryGame', title: 'Sky' }),
        content: {
          'content.json': json({
            cards,
            lookNFeel: { themeColor: '#123456', cardBack: image('a') },
          }),
          images: { 'a.svg': SVG, 'b.svg': SVG, 'c.svg': SVG },
        },
      });
      await builder.upload('sky.h5p', Buffer.from(h5p));
      await builder.sees('Row 3 asks for “lost.svg”');
      const pictured = ["l'eau", 'water', 'Moon', 'Moon'].map((text) => `${text} 640x320`);
      assert.deepEqual(await cardsIn(builder), [...pictured, 'Star', 'Star']);
      const file = String(await builder.download('HTML file'));
      assert.match(file, /--game-accent:#123456;--game-card-back:url\(data:image/);
      assert.match(file, /<td>It &#38; the tides<\/td>/);
    }));
});
