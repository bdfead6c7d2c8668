import { expect } from '@open-wc/testing';
import { clearRecords } from '../../../src/index.ts';
import { deckOf } from '../../support/decks.js';
import { MemoryMatchHarness } from '../../support/harness/memory-match.js';
import { clock, settle, stored } from '../../support/harness/page.js';
import { heard, reload } from '../../support/harness/reload.js';

const PLACES = 'memory_list_places';
const PAIRS = [...'abcdef'].map((letter) => [letter, letter.toUpperCase() + letter]);
const DECK = deckOf(PAIRS);

const open = (attributes) => MemoryMatchHarness.create(`pairs="2" ${attributes}`, DECK);
const weeksLater = () => clock.setSystemTime(Date.now() + 30 * 86_400_000);
const shares = (type) => heard(type).map(({ deckDone }) => Math.round(6 * deckDone));

/** Wins a set of two pairs without a slip, and returns its faces. */
const winCleanly = (game) =>
  game.quickly(async () => {
    const faces = await game.move(0, 1);
    if (game.matched.length) return [...faces, ...(await game.move(2, 3))];
    await game.flip(2);
    const third = game.faceOf(2);
    const partner = faces.findIndex((face) => face.at(-1) === third.at(-1));
    await game.move(2, partner);
    return [third, faces[partner], ...(await game.move(1 - partner, 3))];
  });

afterEach(() => {
  clearRecords();
  delete document.documentElement.dataset.gameConsent;
});

describe('the place in a long list', () => {
  for (const seed of ['', 'seed="a"']) {
    it(`of <memory-match ${seed}> is kept for weeks between sets, until it is finished`, async () => {
      const game = await open(`resume ${seed}`);
      const seen = [];
      for (let set = 0; set < 3; set++) {
        seen.push(...(await winCleanly(game)));
        weeksLater();
        await reload(game);
      }
      expect(seen).to.have.members(PAIRS.flat());
      expect(shares('game-end')).to.deep.equal([2, 4, 6]);
      expect(stored(PLACES)).to.be.null;
    });
  }

  it('outlasts the save of a run that was left, and a change of pace', async () => {
    const game = await open('resume');
    await winCleanly(game);
    await game.click('next');
    await game.flip(0);
    weeksLater();
    await reload(game, { pace: 'self' });
    expect(game.has('continue')).to.be.false;
    await game.flip(0);
    expect(shares('game-start')).to.deep.equal([0, 2, 2]);
  });

  it('is not set back by play from before consent', async () => {
    const game = await open('resume');
    await winCleanly(game);
    await winCleanly(await reload(game));
    document.documentElement.dataset.gameConsent = '';
    await winCleanly(await reload(game));
    document.documentElement.dataset.gameConsent = 'storage';
    await settle();
    await winCleanly(await reload(game));
    expect(shares('game-end')).to.deep.equal([2, 4, 2, 6]);
  });

  it('is not kept without resume, or for a daily', async () => {
    for (const attributes of ['', 'resume seed="daily"']) await winCleanly(await open(attributes));
    expect(stored(PLACES)).to.be.null;
  });
});
