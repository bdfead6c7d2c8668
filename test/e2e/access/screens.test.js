// Reaching a screen costs more than measuring it, so one tour makes every check.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { installAxe } from '../../support/axe.js';
import { inManifest, inManual, sorted } from '../../support/access/documented.js';
import {
  axeFaults,
  contrastFaults,
  focusFaults,
  heightFaults,
  layersAtRest,
  layoutFaults,
  movingParts,
  pressableContent,
} from '../../support/access/faults.js';
import { TAGS } from '../../support/host-page.js';
import { SCREENS } from '../../support/access/screens.js';
import { ADDED_LANGUAGES, MARGINS, PALETTES, PHONE } from '../../support/access/stage.js';
import { assertNoFaults, openStage, setDefaultFontSize, show } from '../../support/access/stage.js';

const inPalettes = Object.values(PALETTES).map((style) => ({ style }));
const inLanguages = ['en', 'es', ...ADDED_LANGUAGES].map((lang) => ({ lang }));
const withGaps = ['0px', '200px'].map((gap) => ({ lang: 'es', style: `--game-gap: ${gap}` }));
const WIDER_FRAMES = [343, 400, 480];

/** Runs in the page. */
const partsOnShow = () =>
  window.probes
    .all('[part]')
    .map((node) => ({ tag: node.getRootNode().host.localName, names: [...node.part] }));

test('every screen', async (t) => {
  const stage = await openStage(t);
  const { page } = stage;
  await installAxe(page);
  const setFrameWidth = (width) => page.setViewportSize({ ...PHONE, width: width + MARGINS });
  const partsSeen = [];

  for (const [name, screen] of Object.entries(SCREENS)) {
    await t.test(name, async (t) => {
      await show(stage, screen);
      partsSeen.push(...(await page.evaluate(partsOnShow)));

      await t.test('axe finds nothing in any palette', async () => {
        await assertNoFaults(stage, [axeFaults], inPalettes.slice(0, 1));
        await assertNoFaults(stage, [contrastFaults], inPalettes.slice(1));
      });
      await t.test('has 44 px targets, no sideways scroll and the one height', async (t) => {
        t.after(() => setFrameWidth(288));
        const finders = screen.mayGrow ? [layoutFaults] : [layoutFaults, heightFaults];
        await assertNoFaults(stage, finders, [...inLanguages, ...withGaps]);
        for (const width of WIDER_FRAMES) {
          await setFrameWidth(width);
          await assertNoFaults(stage, finders, [{ lang: 'es' }]);
        }
      });
      await t.test('fits with text at 150% in 288 px, and at 200% in 480 px', async (t) => {
        t.after(() => Promise.all([setDefaultFontSize(stage, 16), setFrameWidth(288)]));
        await setDefaultFontSize(stage, 24);
        await assertNoFaults(stage, [layoutFaults]);
        await Promise.all([setDefaultFontSize(stage, 32), setFrameWidth(480)]);
        await assertNoFaults(stage, [layoutFaults]);
      });
      await t.test('shows focus on every Tab stop', async () => {
        await page.keyboard.press('Shift');
        await assertNoFaults(stage, [focusFaults], inPalettes);
      });
      await t.test('takes each press on the button itself', () =>
        assertNoFaults(stage, [pressableContent]),
      );
      await t.test('stays under a sticky header', () => assertNoFaults(stage, [layersAtRest]));
      await t.test('stands still under reduced motion', () => assertNoFaults(stage, [movingParts]));
    });
  }

  // A piece or a face is also named after its shape, and the manual lists those once.
  const shapes = inManual('Shape names');
  const seenIn = (tag) => partsSeen.flatMap((part) => (part.tag === tag ? part.names : []));
  // The games share one frame, each of whose states the tour reaches in only some of them.
  const isShared = (name) => TAGS.every((tag) => inManifest(tag, 'cssParts').includes(name));
  const sharedParts = TAGS.flatMap(seenIn).filter(isShared);
  const games = [...TAGS, 'memory-quiz'];
  const usedBy = (tag) => [...seenIn(tag), ...(games.includes(tag) ? sharedParts : [])];
  const ownParts = (names) => sorted(names).filter((name) => !shapes.includes(name));

  for (const tag of [...games, 'game-shell']) {
    await t.test(`the manifest lists exactly the parts of <${tag}>`, () => {
      assert.deepEqual(ownParts(usedBy(tag)), ownParts(inManifest(tag, 'cssParts')));
    });
  }
});
