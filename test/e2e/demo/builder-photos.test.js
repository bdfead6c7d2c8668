import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAccessible, useDemoSite } from '../../support/builder.js';
import { dropMedia } from '../../support/dropped-media.js';

const drawing = (content, size = 'viewBox="0 0 40 10"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`;
const WHITE_LOGO = drawing('<circle cx="5" cy="5" r="5" fill="#fff"/>');

/** Runs in the page: records half a second as a browser does, and gives the file's bytes. */
async function record({ mimeType, isFilm }) {
  const sound = new AudioContext();
  const [tone, output] = [sound.createOscillator(), sound.createMediaStreamDestination()];
  tone.connect(output);
  tone.start();
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  const painting = setInterval(() => pen.fillRect(0, 0, 9, 9), 20);
  if (isFilm) output.stream.addTrack(canvas.captureStream().getTracks()[0]);
  const recorder = new MediaRecorder(output.stream, { mimeType });
  const recorded = new Promise((resolve) => (recorder.ondataavailable = resolve));
  await new Promise((resolve) => {
    recorder.onstart = resolve;
    recorder.start();
  });
  setTimeout(() => recorder.stop(), 500);
  const { data } = await recorded;
  clearInterval(painting);
  return [...new Uint8Array(await data.arrayBuffer())];
}

/** Runs in the page: a device with one voice. */
function installFrenchVoice() {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => [{ name: 'Thomas', lang: 'fr-FR', localService: true }];
  speechSynthesis.speak = ({ text, voice }) => window.spoken.push(`${voice.name}: ${text}`);
}

describe('photos as people have them', () => {
  const site = useDemoSite();
  const open = (act, options) => site.open('builder.html', act, options);

  it('wait for their match across a reload, and are then spoken in its language', () =>
    open(
      async (builder) => {
        const { page } = builder;
        await dropMedia(page, ['IMG_2042.jpg', 'IMG_2041.jpg']);
        await builder.sees('What are the 2 pictures matched with?');
        await page.getByText('Saved in this browser').waitFor({ state: 'attached' });
        await page.addInitScript(installFrenchVoice);
        await page.reload();
        await page.getByText('A list, in order').click();
        assert.equal(await page.getByText('pairs are ready').count(), 0);
        await assertAccessible(page);
        await page.getByLabel('One match on each line').fill('la clé\nle pain');
        await builder.button('Match in this order').click();
        await builder.sees('2 pairs are ready.');
        assert.deepEqual(
          (await builder.table()).map(([, match]) => match),
          ['la clé', 'le pain'],
        );

        await builder.field('Read the cards aloud').check();
        await builder.sees('Name the language of their matches');
        assert.equal(await builder.field('Language of the cards').count(), 0);
        await builder.button('Hear “la clé”').click();
        await builder.sees('This device has no voice for English.');
        await builder.select('Language of their matches', 'French');
        await builder.button('Hear “la clé”').click();
        assert.deepEqual(await page.evaluate(() => window.spoken), ['Thomas: la clé']);
        assert.equal(await page.getByText('Name the language of').count(), 0);
      },
      { viewport: { width: 320, height: 800 } },
    ));

  it('are marked where they would be blank, and refused where they would be cut', () =>
    open(async (builder) => {
      await builder.add(['ring.svg', drawing('<circle cx="400" cy="400" r="300"/>', '')]);
      await builder.sees('“ring.svg” does not say how large it is');
      await builder.add(['logo.svg', WHITE_LOGO], ['dot.svg', drawing('<circle r="1"/>')]);
      await builder.sees('Row 2 has a picture that is white or clear');
      await builder.sees('Saved in this browser');
      await builder.page.reload();
      await builder.sees('Row 2 has a picture that is white or clear');
      assert.equal(await builder.page.getByText('white or clear').count(), 1);
    }));

  it('lie whole on the accent as a back, or fill it if asked', () =>
    open(async (builder) => {
      const back = (size) =>
        builder.preview
          .locator(`body[style*="${size}"] [part~="card"]`)
          .first()
          .evaluate((card) => {
            const { backgroundSize, backgroundColor } = getComputedStyle(card, '::before');
            return [backgroundSize, backgroundColor];
          });
      await builder.field('Accent colour').fill('#102030');
      await builder.field('Choose a picture for the backs').setInputFiles({
        name: 'a.svg',
        mimeType: 'image/svg+xml',
        buffer: Buffer.from(WHITE_LOGO),
      });
      assert.deepEqual(await back('card-back'), ['contain', 'rgb(16, 32, 48)']);
      await builder.select('Pictures', 'Filling the card');
      assert.deepEqual(await back('cover'), ['cover', 'rgb(16, 32, 48)']);
      await builder.field('Accent colour').fill('#ffffff');
      await builder.sees('the backs would be blank');
    }));

  it('come with sounds in a video’s wrapping, but with no video', () =>
    open(async (builder) => {
      await builder.field('Word list').click();
      const made = (mimeType, isFilm) => builder.page.evaluate(record, { mimeType, isFilm });
      await builder.add(['hola.mp4', await made('audio/mp4;codecs=opus')]);
      await builder.sees('1 sound added.');
      await builder.add(['film.webm', await made('video/webm', true)]);
      await builder.sees('“film.webm” is a video');
    }));
});
