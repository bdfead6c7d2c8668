import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { finish, readyGame } from '../../support/finish.js';
import { embed, openHost, TAGS } from '../../support/host-page.js';
import { beginRecall, widthsOf } from '../../support/access/geometry.js';

const CAP = 480;
const head = '<style>body { margin: 0 }</style>';
const games = (wrap) =>
  TAGS.map((tag) => wrap(embed(tag, tag === 'memory-match' ? 'difficulty="hard"' : ''))).join('');
const styled = (css) => (game) => `<div style="${css}">${game}</div>`;

async function assertFills(host, column) {
  for (const tag of TAGS) {
    const { frame, overflow, scrollsInside } = await widthsOf(host, tag);
    assert.deepEqual(
      { tag, frame, overflow, scrollsInside },
      { tag, frame: Math.min(column, CAP), overflow: 0, scrollsInside: false },
    );
  }
}

describe('host layout', () => {
  const PARENTS = {
    'a centring flex parent': styled('display: flex; justify-content: center'),
    'a centring flex column': styled('display: flex; flex-direction: column; align-items: center'),
    'a centring grid parent': styled('display: grid; place-items: center'),
    'a float': styled('float: left; clear: both'),
    'an inline block': styled('display: inline-block'),
    'a table cell': (game) =>
      `<table cellspacing="0" cellpadding="0"><tr><td>${game}</td></tr></table>`,
  };
  for (const [name, wrap] of Object.entries(PARENTS)) {
    test(name, async (t) => {
      const host = await openHost(t, { head, body: games(wrap) });
      await assertFills(host, 640);
      await host.page.setViewportSize({ width: 320, height: 640 });
      await assertFills(host, 320);
      await finish(host, 'grid');
    });
  }

  test('a 288 px column', async (t) => {
    const host = await openHost(t, { head, body: games(styled('width: 288px')) });
    await assertFills(host, 288);
    await finish(host, 'memory-match');
    await finish(host, 'position-memory');
    await finish(host, 'number-span');
    await assertFills(host, 288);
  });

  // Splitting the frame between columns can keep Chromium's layout from ever finishing.
  test('newspaper columns', { timeout: 120_000 }, async (t) => {
    const body = games((game) => styled('columns: 2; gap: 0')(`<p>A short article.</p>${game}`));
    const host = await openHost(t, { head, body });
    await assertFills(host, 320);
    await finish(host, 'grid');
  });

  test('squeezed by text beside it, or on a page of vertical writing', async (t) => {
    const text = 'word '.repeat(200);
    const body = [
      `<table><tr><td>${text}</td><td>${embed('position-memory')}</td></tr></table>`,
      styled('display: flex')(`${embed('memory-match')}<p>${text}</p>`),
      styled('writing-mode: vertical-rl')(embed('memory-test')),
    ];
    const host = await openHost(t, { head, body: body.join('') });
    for (const tag of TAGS) {
      const { frame, overflow } = await widthsOf(host, tag);
      assert.ok(
        frame >= 200 && !overflow,
        `${tag} is ${frame} px wide, and ${overflow} px too wide`,
      );
    }
    await finish(host, 'grid');
  });

  test('closed <details>, opened later', async (t) => {
    const body = `<details><summary>Play</summary>${games(String)}</details>`;
    const host = await openHost(t, { head, body });
    await readyGame(host, 'memory-test');
    assert.deepEqual(await host.page.evaluate(() => window.gameEvents), [], 'no view yet');
    await host.page.getByText('Play', { exact: true }).first().click();
    await assertFills(host, 640);
    await finish(host, 'sequence');
  });

  const TRANSFORMS = {
    'a scaled ancestor': 'transform: scale(0.6)',
    'a moved and turned ancestor': 'transform: translate(30px, 60px) rotate(12deg) scale(0.9)',
    'a zoomed ancestor': 'zoom: 1.25',
  };
  for (const [name, css] of Object.entries(TRANSFORMS)) {
    test(`${name} keeps a dragged piece under the pointer`, async (t) => {
      const host = await openHost(t, { head, body: styled(css)(embed('position-memory')) });
      const { game, from, to, distanceFromPiece } = await beginRecall(host);
      const { mouse } = host.page;
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
      const distance = await distanceFromPiece(to);
      assert.ok(distance < 3, `the piece is ${distance} px from the pointer`);
      await mouse.up();
      assert.deepEqual(
        (await game.parts('piece orb')).map(({ square }) => square),
        [0],
      );

      await game.click('restart');
      await finish(host, 'position-memory');
    });
  }
});

describe('narrower than the board', () => {
  test('a 200 px sidebar scrolls the board inside the game', async (t) => {
    const host = await openHost(t, {
      head,
      body: games(styled('width: 200px; margin-left: auto')),
    });
    for (const tag of TAGS) {
      const { frame, overflow } = await widthsOf(host, tag);
      assert.deepEqual({ tag, frame, overflow }, { tag, frame: 200, overflow: 0 });
    }
    assert.ok((await widthsOf(host, 'memory-match')).scrollsInside);
    await finish(host, 'memory-match');
    await finish(host, 'position-memory');
    await finish(host, 'grid');
  });
});
