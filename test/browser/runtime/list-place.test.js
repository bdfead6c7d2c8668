import { expect } from '@open-wc/testing';
import { clearRecords } from '../../../src/index.ts';
import { deckOf } from '../../support/decks.js';
import { MemoryMatchHarness } from '../../support/harness/memory-match.js';
import { clock, settle, stored } from '../../support/harness/page.js';
import { heard, reload } from '../../support/harness/reload.js';

const PLACES = 'memory_progress';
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
      await winCleanly(game);
      expect(shares('game-end').at(-1)).to.equal(2);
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

  it('keeps what is learned of the pairs that an edit leaves alone', async () => {
    const game = await open('resume');
    const learned = [...(await winCleanly(game)), ...(await winCleanly(await reload(game)))];
    const fresh = ['g', 'Gg'];
    const [lost] = learned.filter((face) => face.length === 1);
    await game.set({ deck: [fresh, ...PAIRS.filter(([face]) => face !== lost).reverse()] });
    expect(game.text()).to.include('3 of 6 pairs learned');
    expect((await winCleanly(game)).filter((face) => learned.includes(face))).to.be.empty;
  });

  it('begins a wholly different deck afresh, and has the first one’s place when that is back', async () => {
    const game = await open('resume');
    await winCleanly(game);
    await game.set({ deck: [...'uvwxyz'].map((letter) => [letter, `-${letter}`]) });
    await winCleanly(game);
    await game.set({ deck: null });
    await winCleanly(game);
    expect(shares('game-end')).to.deep.equal([2, 2, 4]);
  });

  it('belongs to its series on any page, and else to its page and element', async () => {
    await winCleanly(await open('resume series="unit 1"'));
    await winCleanly(await open('resume series="unit 2"'));
    await winCleanly(await open('resume'));
    await winCleanly(await open('resume series="unit 1" id="elsewhere"'));
    expect(shares('game-end')).to.deep.equal([2, 2, 2, 4]);
  });

  it('is caught up with by a stale tab, which never brings a finished list back', async () => {
    const stale = await open('resume series="a"');
    await winCleanly(stale);
    const other = await open('resume series="a"');
    await winCleanly(other);
    await other.click('next');
    await winCleanly(other);
    await stale.click('next');
    await winCleanly(stale);
    await winCleanly(await reload(other));
    expect(shares('game-end')).to.deep.equal([2, 4, 6, 2, 4]);
  });

  it('is not kept without resume, or for a daily', async () => {
    for (const attributes of ['', 'resume seed="daily"']) await winCleanly(await open(attributes));
    expect(stored(PLACES)).to.be.null;
  });
});
