import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { useDemoSite } from '../../support/builder.js';
import { openPage } from '../../support/page.js';
import {
  RELEASED_TEXTS,
  releasedBytes,
  SETTINGS,
  without,
  WORDS,
  WORDS_WITH_MEDIA,
} from '../../support/released-builder.js';

/** Runs in the page: the draft that it has saved, in the shape of `SETTINGS` and `WORDS`. */
async function savedDraft() {
  const answer = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open('memory-games-builder'));
  const read = (kind) =>
    answer(
      database.transaction('drafts').objectStore('drafts').get(`${kind} ${history.state.draft}`),
    );
  const [{ project }, files] = [await read('project'), await read('files')];
  const typeOf = (medium) => files.find(({ name }) => name === medium?.file)?.type ?? medium;
  const describeFace = (face) =>
    [face.text ?? face, typeOf(face.picture), typeOf(face.audio), face.soundOnly && 'unseen']
      .filter(Boolean)
      .join(' +');
  const settings = Object.fromEntries(new URLSearchParams(project.settings));
  delete settings.v;
  return {
    settings,
    cards: project.rows.map(([front, back, note = '']) => [
      describeFace(front),
      describeFace(back),
      note,
    ]),
    cardBack: typeOf(project.cardBack),
    fileCount: files.length,
  };
}

const PLAYED = WORDS.slice(0, -1);
const PLAYED_WITH_MEDIA = WORDS_WITH_MEDIA.slice(0, -1);
const ABOUT_SITE = ['script', 'language-script', 'media-folder'];
const WHOLE = {
  settings: { ...SETTINGS.words, stylesheet: 'on' },
  cards: WORDS_WITH_MEDIA,
  cardBack: 'image/webp',
  fileCount: 5,
};

describe('what the builder wrote', () => {
  const site = useDemoSite();

  /** `act` gets functions that drop a file or paste a text, and give the draft that comes of it. */
  const open = (act) =>
    site.open('builder.html', async (builder) => {
      const { page } = builder;
      page.setDefaultTimeout(12000);
      await page.route('https://example.org/**', (route) => route.fulfill({ status: 204 }));
      await builder.field('Word list').waitFor();
      async function draftAfter(give) {
        const before = await page.evaluate(() => history.state?.draft);
        await give();
        await page.waitForFunction((key) => history.state?.draft !== key, before);
        return page.evaluate(savedDraft);
      }
      const drop = (...files) =>
        page.evaluate(
          (all) => {
            const dataTransfer = new DataTransfer();
            for (const [name, bytes] of all)
              dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
            dispatchEvent(new DragEvent('drop', { dataTransfer }));
          },
          files.map(([name, bytes]) => [name, [...Buffer.from(bytes)]]),
        );
      async function paste(text) {
        await page.evaluate((it) => navigator.clipboard.writeText(it), text);
        await page.evaluate(() => document.querySelector('#list')?.focus());
        await page.keyboard.press('ControlOrMeta+V');
      }
      await act({
        builder,
        drop,
        paste,
        dropped: (name, bytes) => draftAfter(() => builder.add([name, bytes])),
        pasted: (text) => draftAfter(() => paste(text)),
      });
    });

  it('opens again from every file, with every row, setting and medium', () =>
    open(async ({ builder, dropped }) => {
      assert.deepEqual(await dropped('game.html', releasedBytes('game.html')), WHOLE);
      const FILES = { 'HTML file': 'a.html', 'course package': 'b.zip', cards: 'c.html' };
      for (const [output, name] of Object.entries(FILES)) {
        assert.deepEqual(await dropped(name, await builder.download(output)), WHOLE, output);
      }
      assert.deepEqual(await dropped('d.txt', await builder.copy('self-contained snippet')), {
        ...WHOLE,
        settings: without(SETTINGS.words, 'title', ...ABOUT_SITE),
        cards: PLAYED_WITH_MEDIA,
        fileCount: 4,
      });
    }));

  it('opens from the files of release c37250e that hold no project', () =>
    open(async ({ builder, dropped }) => {
      const played = { ...WHOLE, cards: PLAYED_WITH_MEDIA, fileCount: 4 };
      assert.deepEqual(await dropped('course.zip', releasedBytes('course.zip')), {
        ...played,
        settings: without(SETTINGS.words, ...ABOUT_SITE),
      });
      assert.deepEqual(await dropped('line.txt', releasedBytes('self-contained.txt')), {
        ...played,
        settings: without(SETTINGS.words, 'title', ...ABOUT_SITE),
      });
      const { cards, settings, cardBack } = await dropped(
        'cards.html',
        releasedBytes('cards.html'),
      );
      assert.deepEqual(cards, PLAYED.with(0, ['sun +image/jpeg', 'soleil', '']));
      assert.deepEqual(
        [settings.title, settings['back-lang'], cardBack],
        ['French "words"', 'fr', 'image/webp'],
      );
      await builder.add(['media.zip', releasedBytes('media.zip')]);
      await builder.sees('2 pictures and 2 sounds added.');
    }));

  it('opens from the snippets, divs and shortcodes of that release', () =>
    open(async ({ pasted }) => {
      for (const [name, texts] of Object.entries(RELEASED_TEXTS)) {
        const inSnippet = without(SETTINGS[name], 'title', 'media-folder');
        const strict = `${texts.strictSnippet}\n${texts.stylesheet}`;
        for (const [text, settings] of [
          [texts.snippet, inSnippet],
          [strict, { ...inSnippet, stylesheet: 'on' }],
          [texts.div, without(inSnippet, ...ABOUT_SITE)],
          [texts.shortcode, without(inSnippet, ...ABOUT_SITE)],
        ]) {
          const draft = await pasted(text);
          // The fixtures' own site is another than this one, so its script is left out.
          assert.deepEqual(
            [draft.settings, draft.cards],
            [settings, name === 'words' ? PLAYED : []],
            text,
          );
        }
      }
    }));

  it('keeps every closing message and the look, so that a snippet is written the same again', () =>
    open(async ({ builder, paste, pasted }) => {
      const settings = new URLSearchParams({
        v: '2',
        game: 'position-memory',
        series: 'spring',
        font: 'mono',
        backs: 'dots',
        closing: 'You won',
        'closing-code': 'TEN',
        'closing-link': 'https://example.org/shop',
        'closing-bonus': 'Perfect',
        'closing-bonus-code': 'TWENTY',
        'closing-bonus-stars': '2',
        'closing-loss': 'Not today',
      });
      await paste(`${site.address}builder.html#${settings}`);
      await builder.sees('The pasted text opened.');
      assert.match(await builder.copy('snippet'), /TEN.*TWENTY.*Not today/);
      for (const output of ['snippet', 'div', 'shortcode']) {
        const text = await builder.copy(output);
        await pasted(text);
        assert.equal(await builder.copy(output), text);
      }
    }));

  it('has a sound that is on six cards once, and gives it to each', () =>
    open(async ({ builder, dropped }) => {
      const [sound] = /data:audio[^"]+/.exec(releasedBytes('game.html'));
      const rows = [...'abcdef'].map(
        (word) => `<tr><td>${word}<audio src="${sound}"></audio></td><td>${word}!</td></tr>`,
      );
      const page = `<!doctype html><html><memory-match><table>${rows.join('')}</table></memory-match></html>`;
      const { cards } = await dropped('six.html', page);
      const outputs = [
        String(await builder.download('HTML file')),
        await builder.copy('self-contained snippet'),
      ];
      for (const output of outputs) {
        assert.equal(output.split(sound).length, 2);
        const again = await dropped('again.html', output);
        assert.deepEqual([again.cards, again.fileCount], [cards, 1]);

        const { page: game } = await openPage(builder.page.context(), 'about:blank');
        await game.setContent(output);
        await game.locator('[part~="card"]').nth(11).waitFor();
        const sources = await game
          .locator('td audio')
          .evaluateAll((all) => all.map(({ src }) => src));
        assert.deepEqual(sources, Array(6).fill(sound));
        await game.close();
      }
    }));

  it('is refused where it is cut short or is something else, and the work stays', () =>
    open(async ({ builder, drop, paste }) => {
      await builder.paste('<div>,a box\n<span>,a run');
      const { snippet, shortcode, playLink } = RELEASED_TEXTS.words;
      const course = releasedBytes('course.zip');
      for (const [give, message] of [
        [() => paste(snippet.slice(0, snippet.indexOf('<td lang="en">bell'))), 'is no whole game'],
        [() => paste(playLink.slice(0, -20)), 'The link is cut short'],
        [() => paste(shortcode.slice(0, -20)), 'is no whole game'],
        [() => drop(['course.zip', course.subarray(0, 900)]), '“course.zip” is damaged'],
        [() => drop(['a.zip', zipSync({ 'a.doc': strToU8('a') })]), '“a.zip” is an archive'],
        [() => drop(['a.html', '<p>Hello</p>']), '“a.html” is no whole game'],
        [() => drop(['a.zip', course], ['b.zip', course]), 'are both games'],
      ]) {
        await give();
        await builder.sees(message);
      }
      assert.deepEqual(await builder.table(), [
        ['<div>', 'a box'],
        ['<span>', 'a run'],
      ]);
    }));
});
