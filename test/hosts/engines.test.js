import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useEngine } from '../support/engine-pages.js';
import { ENGINES } from '../support/engines.js';
import { GAMES, gameOn, recordedEvents } from '../support/play.js';
import { indexesOf } from '../support/players/game.js';
import { clearRound } from '../support/players/position-memory.js';
import { assertPlays } from '../support/visitor.js';

const PAIRS = [
  ['dog', 'perro'],
  ['ring', 'anillo'],
];
const RING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3"/></svg>`;
const DECK = `<dl slot="deck"><dt>dog<dd>perro<dt><img src="/ring.svg" alt="ring"><dd>anillo</dl>`;

for (const name of ENGINES) {
  describe(name, () => {
    const tab = useEngine(name, {
      script: '/memory-games.min.js',
      routes: { '/ring.svg': RING },
      allows: "img-src 'self'",
    });

    async function open(tag, { shell = '', attributes = '', children = '' } = {}) {
      await tab.open(
        `<game-shell ${shell}><${tag} ${attributes}>${children}</${tag}></game-shell>`,
      );
      const game = gameOn(tab.driver, tag);
      await game.ready();
      return game;
    }

    const isBoardVisible = () =>
      tab.driver.evaluate(() => {
        const { shadowRoot } = document.querySelector('position-memory');
        const board = shadowRoot.querySelector('[part~="board"]');
        return board?.checkVisibility({ visibilityProperty: true }) ?? false;
      });

    for (const [game, { tag }] of Object.entries(GAMES)) {
      it(`plays ${game} to its end`, async () => {
        await open(tag);
        await assertPlays(tab.driver, game, { end: { newBest: true } });
      });
    }

    it("plays the page's own deck of words and pictures", async () => {
      await open('memory-match', { children: DECK });
      const end = { variant: 'deck', progress: 2 };
      await assertPlays(tab.driver, 'memory-match', { pairs: PAIRS, end });
    });

    it('turns a card whose face left the page while the card was pressed', async () => {
      // This seed's first two cards differ.
      const game = await open('memory-match', { attributes: 'seed="2027-01-15"' });
      await game.click('card', 0);
      await game.click('card', 1);
      // Until the flip is over, a press lands on the card's back.
      await tab.driver.evaluate(() => {
        const { shadowRoot } = document.querySelector('memory-match');
        for (const animation of shadowRoot.getAnimations()) animation.finish();
      });
      await tab.driver.hold(game.target('card', 0), () =>
        game.until('the pair has turned back', async () => !(await game.parts('face')).length),
      );
      assert.deepEqual(indexesOf(await game.parts('card'), 'face-up'), [0]);
    });

    it('plays position-memory by dragging', async () => {
      await open('position-memory');
      await assertPlays(tab.driver, 'position-memory', { drag: true, end: { mistakes: 0 } });
    });

    for (const [mode, swapsTitle] of Object.entries({ box: false, page: true })) {
      it(`covers the ${mode} on a double Escape, and resumes the run on another`, async () => {
        const game = await open('position-memory', { shell: `boss-key="${mode}"` });
        const title = () => tab.driver.evaluate(() => document.title);
        const ownTitle = await title();
        await clearRound(game);

        await tab.driver.press('Escape', 'Escape');
        assert.equal(await isBoardVisible(), false);
        assert.equal((await title()) !== ownTitle, swapsTitle);

        await tab.driver.press('Escape', 'Escape');
        assert.equal(await isBoardVisible(), true);
        assert.equal(await title(), ownTitle);

        await clearRound(game);
        const events = await recordedEvents(
          tab.driver,
          'game-progress',
          'game-cover',
          'game-uncover',
        );
        assert.deepEqual(
          events.map(({ type, detail }) => detail?.score ?? type),
          [200, 'game-cover', 'game-uncover', 400],
        );
      });
    }

    it('keeps a record across a reload', async () => {
      await open('memory-test');
      await assertPlays(tab.driver, 'sequence', { rounds: 1, end: { score: 1, newBest: true } });
      await tab.reload();
      const end = { score: 0, best: 1, newBest: false };
      await assertPlays(tab.driver, 'sequence', { rounds: 0, end });
    });
  });
}
