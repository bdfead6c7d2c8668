import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { useDemoSite } from '../../support/builder.js';
import { dropMedia } from '../../support/dropped-media.js';
import { temporaryFolder } from '../../support/folder.js';
import { DIST } from '../../support/server.js';
import { assertPlays, useVisitor } from '../../support/visitor.js';

const WORDS = (
  'Apfel Birne Brot Butter Ei Erbse Fisch Gurke Honig Käse Kirsche Kuchen Mais Milch Nuss Pilz ' +
  'Reis Saft Salat Salz Suppe Tee Wurst Zwiebel'
).split(' ');
const PHONE_PHOTO = { width: 4032, height: 3024 };

/** Runs in the page: a device with one German voice, which notes what it is asked to say. */
function installVoice() {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super();
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => [{ lang: 'de-DE', localService: true }];
  speechSynthesis.speak = ({ text }) => window.spoken.push(text);
}

describe('a teacher with 24 photos, no terminal and no connection', () => {
  const site = useDemoSite();
  const visit = useVisitor();
  const folder = temporaryFolder();
  const fromDisk = (act) =>
    site.open(pathToFileURL(join(DIST, 'builder.html')).href, act, { offline: true });
  after(folder.remove);

  it('has a spoken picture and word game, which a pupil wins from disk', async (test) => {
    const file = await fromDisk(async (builder) => {
      await dropMedia(
        builder.page,
        WORDS.map((word) => `${word}.jpg`),
        PHONE_PHOTO,
      );
      const dropped = Date.now();
      await builder.page.getByRole('button', { name: 'Their names' }).click({ timeout: 120_000 });
      await builder.sees('24 pairs are ready');
      await builder.select('Language of their matches', 'German');
      await builder.field('Read the cards aloud').check();
      await builder.select('Language of the game', 'German');
      await builder.preview.locator('[lang="de"] [part~="card"]').first().waitFor();
      const downloaded = await builder.download('HTML file');
      test.diagnostic(`${Date.now() - dropped} ms from the drop to ${downloaded.length} bytes`);
      return downloaded;
    });
    assert.ok(file.length < 2_000_000, `${file.length} bytes`);

    folder.write('game.html', file);
    await visit(pathToFileURL(join(folder.path, 'game.html')).href, async (driver, page) => {
      await page.addInitScript(installVoice);
      await page.reload();
      assert.equal(await page.title(), 'Paare finden');
      await assertPlays(driver, 'memory-match', { end: { variant: 'deck', progress: 8 } });
      const spoken = new Set(await page.evaluate(() => window.spoken));
      assert.equal(WORDS.filter((word) => spoken.has(word)).length, 8);
    });
  });

  it('drops a folder, with another inside it, on the site and on the builder on disk', async () => {
    const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    mkdirSync(join(folder.path, 'sky/night'), { recursive: true });
    for (const name of ['sun.svg', 'night/moon.svg', '.DS_Store'])
      folder.write(`sky/${name}`, picture);
    async function dropFolder(builder) {
      await builder.field('Word list').waitFor();
      const session = await builder.page.context().newCDPSession(builder.page);
      const data = { items: [], files: [join(folder.path, 'sky')], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await session.send('Input.dispatchDragEvent', { type, x: 100, y: 300, data });
      }
      await builder.sees('2 pictures added.');
      await builder.sees('Skipped as hidden or system files: “.DS_Store”.');
    }
    await fromDisk(dropFolder);
    await site.open('builder.html', dropFolder);
  });

  it('gets every output from the builder on disk, but no link', () =>
    fromDisk(async (builder) => {
      await builder.paste('sun,sol\nmoon,luna');
      assert.equal(await builder.page.getByRole('radio', { name: /link/i }).count(), 0);
      assert.match(await builder.copy('snippet'), /<script defer src="\/memory-match.min.js">/);
      for (const name of ['plugin', 'course package']) {
        assert.equal(String((await builder.download(name)).subarray(0, 2)), 'PK');
      }
    }));
});
