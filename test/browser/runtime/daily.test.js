import { expect } from '@open-wc/testing';
import { clearRecords } from '../../../src/index.ts';
import { deckOf, TWO_PAIRS } from '../../support/decks.js';
import { MemoryMatchHarness } from '../../support/harness/memory-match.js';
import { MemoryTestHarness } from '../../support/harness/memory-test.js';
import { NOW, clock, setTabHidden, settle, tick } from '../../support/harness/page.js';
import { PositionMemoryHarness } from '../../support/harness/position-memory.js';
import { heard, reload } from '../../support/harness/reload.js';

const HOUR_MS = 3_600_000;
const DECK = deckOf(TWO_PAIRS);

const open = (more = '') => PositionMemoryHarness.create(`mode="endless" seed="daily" ${more}`);
const setDay = (day, hours = 0) => clock.setSystemTime(NOW + (24 * day + hours) * HOUR_MS);
const lastEnd = () => heard('game-end').at(-1);

async function shared(game) {
  let text;
  const take = (event) => {
    event.preventDefault();
    text = event.detail.text;
  };
  game.element.addEventListener('game-share', take, { once: true });
  await game.click('share');
  return text;
}

afterEach(() => clearRecords());

describe('a daily streak', () => {
  it('is 3 after three days in a row, and 1 after a missed day', async () => {
    const game = await open();
    for (const day of [0, 1, 2, 4]) {
      setDay(day);
      await (await reload(game)).finish();
    }
    expect(heard('game-start').map(({ streak }) => streak)).to.deep.equal([0, 1, 2, 0]);
    expect(heard('game-end').map(({ streak }) => streak)).to.deep.equal([1, 2, 3, 1]);
    expect(game.text('result'))
      .to.include('1-day streak')
      .and.include('Longest: 3 · Days played: 4');
    const week = [...game.part('streak', 1).querySelectorAll('[role=img]')];
    expect(week.map(({ ariaLabel }) => ariaLabel)).to.deep.equal([
      'Wednesday: not played',
      'Thursday: not played',
      'Friday: played',
      'Saturday: played',
      'Sunday: played',
      'Monday: not played',
      'Tuesday: played',
    ]);
  });

  it('survives untimed play and an edit to the deck, which has a result of its own', async () => {
    const game = await MemoryMatchHarness.create('seed="daily"', DECK);
    await game.finish(TWO_PAIRS);
    setDay(1);
    await (await reload(game, { pace: 'self' })).finish(TWO_PAIRS);
    const deck = [...TWO_PAIRS, ['cow', 'vaca']];
    await game.set({ deck });
    await game.finish(deck);
    expect(heard('game-end').map(({ streak, practice }) => [streak, practice])).to.deep.equal([
      [1, false],
      [2, false],
      [2, false],
    ]);
  });

  it('belongs to its namespace and variant', async () => {
    await (await MemoryTestHarness.create('seed="daily" challenge="grid"')).finish();
    setDay(1);
    await (await MemoryTestHarness.create('seed="daily" challenge="sequence"')).finish();
    await (
      await MemoryTestHarness.inShell('namespace="a"', 'seed="daily" challenge="grid"')
    ).finish();
    expect(heard('game-end').map(({ streak }) => streak)).to.deep.equal([1, 1, 1]);
  });

  it('is not kept by classic Position Memory, or for another seed', async () => {
    for (const attributes of ['seed="daily"', 'mode="endless" seed="2027-01-15"']) {
      const game = await PositionMemoryHarness.create(attributes);
      await game.finish(1);
      expect(lastEnd()).to.include({ streak: null, practice: null });
      expect(game.has('streak')).to.be.false;
    }
    expect({ ...localStorage }).to.have.keys('position_memory_best', 'memory_variant_best');
  });
});

describe('a day’s result', () => {
  it('is never that of several players, whose run is practice', async () => {
    const game = await MemoryMatchHarness.create('seed="daily" players="2"', DECK);
    await game.finish(TWO_PAIRS);
    expect(lastEnd()).to.include({ practice: true, streak: 0 });
    expect(localStorage).to.have.length(0);
  });

  it('is never that of a lab run, which is not saved either', async () => {
    const lab = 'seed="daily" challenge="number-span" protocol="lab" resume';
    const game = await MemoryTestHarness.create(lab);
    expect(game.text()).to.not.include('Daily puzzle');
    await game.click('start');
    expect(heard('game-start')[0]).to.include({ practice: null, streak: null });
    expect(localStorage).to.have.length(0);
  });

  it('is shown on a return, with the streak, Share and the time to the next', async () => {
    const game = await open();
    await game.finish(2);
    const text = await shared(game);
    expect(text).to.include('January 15, 2027').and.include('400').and.include('🔥 1-day streak');
    await reload(game);
    expect(game.text('result')).to.include('Welcome back!').and.include('400');
    expect(game.announcement).to.equal('');
    expect(game.part('streak').ariaLabel).to.equal('1-day streak');
    expect(game.text()).to.include('Next puzzle in 14 hr').and.not.include('New best');
    expect(await shared(game)).to.equal(text);
    await tick(60_000);
    expect(game.text()).to.include('Next puzzle in 13 hr 59 min');
    expect(game.eventTypes).to.be.empty;
  });

  it('is the first run: a later one says it is practice, and celebrates no record', async () => {
    const game = await open();
    await game.finish(1);
    await (await reload(game)).click('restart');
    expect(game.text()).to.include('Practice, January 15, 2027');
    await game.finish(3);
    expect(lastEnd()).to.include({ practice: true, streak: 1, best: 600, newBest: true });
    expect(game.text('result')).to.include('Practice run').and.not.include('New best');
    expect(await shared(game)).to.include('Practice');
    expect(await shared(await reload(game)))
      .to.include('200')
      .and.not.include('Practice');
  });

  for (const attributes of ['', 'resume']) {
    it(`says which try it was, in <position-memory ${attributes}>`, async () => {
      const game = await open(attributes);
      await game.hide();
      await game.click('restart');
      await game.click('restart');
      await game.hide();
      await reload(game);
      if (attributes) await game.click('restart');
      await game.finish(1);
      expect(game.text('result')).to.include('Try 3');
      expect(await shared(await reload(game))).to.include('Try 3');
    });
  }

  it('is shown whatever the pace was, and for the challenge that is chosen', async () => {
    await (await MemoryTestHarness.create('seed="daily" challenge="grid" pace="self"')).finish(1);
    const game = await MemoryTestHarness.create('seed="daily"');
    await game.click('challenge grid');
    expect(game.text('result')).to.include('Welcome back!');
    await game.click('back');
    await game.click('challenge sequence');
    expect(game.has('start')).to.be.true;
  });

  it('gives way to a new board once the records are cleared', async () => {
    const game = await open();
    await game.finish();
    await reload(game);
    clearRecords();
    await settle();
    expect([game.has('result'), game.has('streak')]).to.deep.equal([false, false]);
  });
});

describe('a daily that is left open past midnight', () => {
  it('offers the new puzzle beside its result when it is looked at again', async () => {
    const game = await open();
    await game.finish();
    await setTabHidden(true);
    setDay(1);
    await setTabHidden(false);
    expect(game.text('restart')).to.equal('Play today’s puzzle');
    await game.click('restart');
    await game.finish();
    expect(lastEnd()).to.include({ seed: '2027-01-16', streak: 2, practice: false });
  });

  it('turns an untouched board into the new day’s', async () => {
    const game = await open();
    await tick(14 * HOUR_MS);
    expect(game.text()).to.include('January 16, 2027');
  });

  it('keeps a run in progress, which counts for the day that it was dealt', async () => {
    const game = await open('resume');
    await game.quickly(() => game.clearRounds());
    await tick(15 * HOUR_MS);
    expect(game.text()).to.include('January 15, 2027');
    await (await reload(game)).click('continue');
    await game.finish();
    expect(lastEnd()).to.include({ seed: '2027-01-15', score: 200, streak: 1 });
    await (await reload(game)).finish();
    expect(lastEnd()).to.include({ seed: '2027-01-16', streak: 2, practice: false });
  });
});
