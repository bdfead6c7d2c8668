import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, test } from 'node:test';
import { BUNDLE } from '../../support/server.js';
import { inManifest, inManual, sorted } from '../../support/access/documented.js';
import { TAGS } from '../../support/host-page.js';
import { SCREENS } from '../../support/access/screens.js';
import { assertNoFaults, openStage, show } from '../../support/access/stage.js';

const stage = await openStage({ after });

describe('custom properties', () => {
  const used = sorted(readFileSync(BUNDLE, 'utf8').match(/--game-[\w-]+/g));

  test('the manual lists exactly those that are used', () => {
    assert.deepEqual(inManual('Custom properties'), used);
  });

  test('the manifest lists exactly those that are used', () => {
    assert.deepEqual(sorted(TAGS.flatMap((tag) => inManifest(tag, 'cssProperties'))), used);
  });

  const COLOUR = 'rgb(1, 2, 3)';
  const EFFECTS = [
    ['accent', 'Number Span, start', 'start', 'backgroundColor'],
    ['on-accent', 'Number Span, start', 'start', 'color'],
    ['surface', 'Number Span, start', 'frame', 'backgroundColor'],
    ['text', 'Number Span, start', 'frame', 'color'],
    ['border', 'Position Memory, show', 'restart', 'borderTopColor'],
    ['radius', 'Number Span, start', 'start', 'borderTopLeftRadius', '3px'],
    ['font', 'Number Span, start', 'start', 'fontFamily', 'cursive'],
    ['max-width', 'Number Span, start', 'frame', 'width', '280px'],
    ['tile', 'Position Memory, show', 'cell', 'backgroundColor'],
    ['gap', 'Position Memory, show', 'board', 'rowGap', '1px'],
    ['danger', 'text deck', 'face', 'borderTopColor'],
    ['success', 'Memory Match, daily', 'face', 'borderTopColor'],
  ];

  test('take effect from an ancestor', async () => {
    for (const [name, screen, part, property, value = COLOUR] of EFFECTS) {
      await show(stage, SCREENS[screen]);
      const read = async ([style, part, property]) => {
        await window.probes.dress({ style });
        return getComputedStyle(window.probes.find({ part, index: 0 }))[property];
      };
      const found = await stage.page.evaluate(read, [`--game-${name}: ${value}`, part, property]);
      assert.equal(found, value, name);
    }
  });
});

test('`theme` comes from the game, else its shell, else the page', async () => {
  const isDark = async (style) => {
    await window.probes.dress({ style });
    return window.probes.contrast('#fff', window.probes.all('[part=frame]')[0]) > 4.5;
  };
  for (const [page, shell, game, expected] of [
    ['light', 'auto', 'auto', false],
    ['dark', 'auto', 'auto', true],
    ['light', 'dark', 'auto', true],
    ['dark', 'dark', 'light', false],
  ]) {
    const themes = { shell: `theme="${shell}"`, attributes: `theme="${game}"` };
    await show(stage, { tag: 'memory-test', ...themes, shows: 'frame' });
    const found = await stage.page.evaluate(isDark, `color-scheme: ${page}`);
    assert.equal(found, expected, `${[page, shell, game]}`);
  }
});

describe('derived text has a contrast of 4.5:1', () => {
  const LEVELS = [0, 85, 170, 255];
  const cube = LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => [r, g, b])));
  // Around the luminance at which black takes over from white, where contrast is at its lowest.
  const turning = Array.from({ length: 9 }, (_, step) => 4 * step).flatMap((step) => [
    [102 + step, 102 + step, 102 + step],
    [220 + step, 0, 0],
    [0, 122 + step, 0],
    [0, 96 + step, 255],
  ]);
  const colours = [...cube, ...turning].map((channels) => `rgb(${channels})`);
  const outfits = colours.map((surface, at) => ({
    style: `color-scheme: ${at % 3 ? 'light' : 'dark'};
      --game-surface: ${surface}; --game-accent: ${colours.at(-at)}`,
  }));
  const accentsAndTiles = turning.slice(8, 28).map((colour, at) => ({
    style: `color-scheme: ${at % 2 ? 'light' : 'dark'}; --game-accent: ${colour}; --game-tile: ${colour}`,
  }));

  const clearTiles = [
    '--game-text: #222; --game-tile: rgba(0, 0, 0, 0.06)',
    '--game-text: #222; --game-tile: transparent',
    '',
    'background: #111; --game-text: #eee; --game-tile: rgba(255, 255, 255, 0.1)',
  ].map((style) => ({ style: `--game-surface: transparent; ${style}` }));

  /** Runs in the page. */
  function faintText() {
    const { texts, contrast, nameOf } = window.probes;
    return texts().flatMap((node) => {
      const ratio = contrast(getComputedStyle(node).color, node);
      return ratio < 4.5 ? `${nameOf(node)} has ${ratio.toFixed(2)}` : [];
    });
  }

  for (const name of [
    'Position Memory, recall',
    'Memory Test, history cleared',
    'Number Span, start',
    'Sequence Memory, lit',
    'text deck',
  ]) {
    test(name, async () => {
      await show(stage, SCREENS[name]);
      await assertNoFaults(stage, [faintText], [...outfits, ...accentsAndTiles, ...clearTiles]);
    });
  }
});
