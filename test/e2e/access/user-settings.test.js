// What the visitor's system asks for. screens.test.js covers larger text and reduced motion too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play, recordedEvents } from '../../support/play.js';
import { focusFaults, layoutFaults, movingParts } from '../../support/access/faults.js';
import { quickDriver } from '../../support/drivers/quick.js';
import { SCREENS } from '../../support/access/screens.js';
import { assertNoFaults, openStage, show } from '../../support/access/stage.js';

/** Runs in the page. Forced colours leave the colours of SVG as they are. */
function faintStrokes() {
  const { drawn, contrast, nameOf } = window.probes;
  return drawn('path')
    .filter((path) => contrast(getComputedStyle(path).stroke, path) < 4.5)
    .map((path) => `${nameOf(path)} has a faint stroke`);
}

/** Runs in the page: what forced colours leave of a control, colours of borders aside. */
function lookOf(target) {
  const node = window.probes.find(target);
  const looks = [null, '::before', '::after'].map((pseudo) => {
    const { backgroundColor, borderWidth, borderStyle, margin } = getComputedStyle(node, pseudo);
    return [backgroundColor, borderWidth, borderStyle, margin];
  });
  return `${looks} ${node.querySelectorAll('svg').length}`;
}

const STATES = [
  ['Position Memory, error', 'piece selected', 'piece', 1],
  ['Memory Match, medium', 'difficulty medium', 'difficulty easy'],
  ['Memory Match, daily', 'card matched', 'card', 15],
  ['menu, untimed', 'untimed', 'sound'],
  ['Visual Grid, recall', 'cell selected', 'cell'],
];

for (const colorScheme of ['light', 'dark']) {
  test(`forced colours, ${colorScheme}`, async (t) => {
    const stage = await openStage(t, { forcedColors: 'active', colorScheme });
    const look = (part, index = 0) => stage.page.evaluate(lookOf, { part, index });

    await t.test('a state differs from its opposite', async () => {
      for (const [screen, on, ...off] of STATES) {
        await show(stage, SCREENS[screen]);
        assert.notEqual(await look(on), await look(...off), on);
      }
    });

    await t.test('a lit pad or square is filled', async () => {
      for (const screen of ['Sequence Memory, lit', 'Visual Grid, lit']) {
        await show(stage, SCREENS[screen]);
        const ratio = await stage.page.evaluate(() => {
          const [lit] = window.probes.all('[part~=lit]');
          return window.probes.contrast(getComputedStyle(lit).backgroundColor, lit.parentElement);
        });
        assert.ok(ratio >= 3, `${screen} has ${ratio}`);
      }
    });

    await t.test('shapes, marks, the plot and focus show', async () => {
      for (const screen of ['Position Memory, error', 'Visual Grid, result', 'deck error']) {
        await show(stage, SCREENS[screen]);
        await stage.page.keyboard.press('Shift');
        await assertNoFaults(stage, [faintStrokes, focusFaults]);
      }
    });
  });
}

test('cards move only where motion is welcome', async (t) => {
  const stage = await openStage(t, { reducedMotion: 'no-preference' });
  await show(stage, SCREENS['text deck']);
  assert.notDeepEqual(await stage.page.evaluate(movingParts), []);
  await stage.page.emulateMedia({ reducedMotion: 'reduce' });
  await assertNoFaults(stage, [movingParts]);
});

test('at 200% zoom in a window of 640×480, a game is played by pointer', async (t) => {
  // Zoom is more device pixels to each CSS pixel, and so a smaller viewport.
  const stage = await openStage(t, { viewport: { width: 320, height: 240 }, deviceScaleFactor: 2 });
  await show(stage, SCREENS['Memory Test, history']);
  await play(quickDriver(stage.page), 'grid');
  await assertNoFaults(stage, [layoutFaults]);
  const [{ detail }] = await recordedEvents(stage.driver, 'game-end');
  assert.equal(detail.score, 4);
});
