import { expect } from '@open-wc/testing';
import { clearRecords } from '../../../src/index.ts';
import { deckOf, TWO_PAIRS } from '../../support/decks.js';
import { MemoryMatchHarness } from '../../support/harness/memory-match.js';
import { MemoryTestHarness } from '../../support/harness/memory-test.js';
import { NOW, clock, setTabHidden, settle, store, tick } from '../../support/harness/page.js';
import { PositionMemoryHarness } from '../../support/harness/position-memory.js';
import { heard, reload, shared } from '../../support/harness/reload.js';

const HOUR_MS = 3_600_000;
const DECK = deckOf(TWO_PAIRS);

const open = (more = '') => PositionMemoryHarness.create(`mode="endless" seed="daily" ${more}`);
const setDay = (day, hours = 0) => clock.setSystemTime(NOW + (24 * day + hours) * HOUR_MS);
const lastEnd = () => heard('game-end').at(-1);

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

  it('survives untimed play, and another deck, which has a result of its own', async () => {
    const game = await MemoryMatchHarness.create('seed="daily"', DECK);
    await game.finish(TWO_PAIRS);
    setDay(1);
    await (await reload(game, { pace: 'self' })).finish(TWO_PAIRS);
    const deck = [
      ['cow', 'vaca'],
      ['hen', 'gallina'],
    ];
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

  it('is the first run: a later one says it is practice, and sets no record', async () => {
    const game = await open();
    await game.finish(1);
    await (await reload(game)).click('restart');
    expect(game.text()).to.include('Practice, January 15, 2027');
    await game.finish(3);
    expect(lastEnd()).to.include({
      practice: true,
      streak: 1,
      best: 200,
      newBest: false,
      try: null,
    });
    expect(game.text('result')).to.include('Practice run').and.not.include('New best');
    expect(await shared(game)).to.include('Practice');
    expect(await shared(await reload(game)))
      .to.include('200')
      .and.not.include('Practice');
  });

  it('says which try it was, across reloads without resume, and a later try earns no stars', async () => {
    const game = await MemoryMatchHarness.create('seed="daily"', DECK);
    await game.survey();
    await (await reload(game)).finish(TWO_PAIRS);
    expect(heard('game-start').map((detail) => detail.try)).to.deep.equal([1, 2]);
    expect(lastEnd()).to.include({ try: 2, stars: null, practice: false, newBest: false });
    for (const visit of [game, await reload(game)]) {
      expect(visit.has('stars')).to.be.false;
      expect(await shared(visit))
        .to.include('Try 2')
        .and.not.include('⭐');
    }
  });

  it('is still the first try where an edit to the deck has ended the run', async () => {
    const game = await MemoryMatchHarness.create('seed="daily" resume', DECK);
    await game.flip(0);
    const edited = [...TWO_PAIRS, ['owl', 'búho']];
    game.element.innerHTML = deckOf(edited);
    await (await reload(game)).finish(edited);
    expect(lastEnd().try).to.equal(1);
    expect(lastEnd().stars).to.be.above(0);
  });

  it('comes before any Restart, and Untimed before the first move', async () => {
    const game = await MemoryMatchHarness.create('seed="daily" resume', DECK);
    await game.clickInMenu('untimed');
    await game.flip(0);
    await game.click('menu');
    expect([game.has('restart'), game.has('untimed')]).to.deep.equal([false, false]);
    expect((await reload(game)).has('restart')).to.be.false;
    await game.click('continue');
    await game.clear(await game.survey(), TWO_PAIRS);
    expect(lastEnd()).to.include({ try: 1, pace: 'self' });
    await game.click('restart');
    expect(game.has('restart')).to.be.true;
  });

  it('counts no try while consent is withheld', async () => {
    const game = await MemoryMatchHarness.inShell('storage="none"', 'seed="daily"');
    await game.flip(0);
    expect(localStorage).to.have.length(0);
  });

  it('is a new best only where it beats the earlier days', async () => {
    const game = await open();
    for (const [day, rounds] of [2, 1, 3].entries()) {
      setDay(day);
      await (await reload(game)).finish(rounds);
      expect(game.text('result').includes('New best')).to.equal(rounds > 1);
    }
    expect(heard('game-end').map(({ newBest, best }) => [newBest, best])).to.deep.equal([
      [true, 400],
      [false, 400],
      [true, 600],
    ]);
  });

  it('is compared with the days that format 2 recorded', async () => {
    store('memory_variant_best', [
      { key: 'position-memory/endless/seed=2027-01-14', best: 800, at: NOW - 24 * HOUR_MS },
    ]);
    await (await open()).finish(1);
    expect(lastEnd()).to.include({ newBest: false, best: 800 });
  });

  it('outlasts an edit to the deck, with its stars, time and grid', async () => {
    const game = await MemoryMatchHarness.create('seed="daily"', DECK);
    await game.finish(TWO_PAIRS);
    const text = await shared(game);
    const deck = [TWO_PAIRS[0], ['cat', 'gatito'], ['cow', 'vaca']];
    await game.set({ deck });
    expect(game.text('result')).to.include('Welcome back!');
    expect(await shared(game)).to.equal(text);
    await game.click('restart');
    await game.finish(deck);
    expect(lastEnd()).to.include({ practice: true });
  });

  it('belongs with its streak to a series, whatever the page or the cards', async () => {
    const play = async (attributes, children, pairs) =>
      (await MemoryMatchHarness.create(`seed="daily" ${attributes}`, children)).finish(pairs);
    await play('series="a"', DECK, TWO_PAIRS);
    await play('series="b"', DECK, TWO_PAIRS);
    expect((await MemoryMatchHarness.create('seed="daily" series="a"')).has('result')).to.be.true;
    setDay(1);
    await play('series="a"');
    await play('', DECK, TWO_PAIRS);
    expect(heard('game-end').map(({ series, streak }) => [series, streak])).to.deep.equal([
      ['a', 1],
      ['b', 1],
      ['a', 2],
      [null, 1],
    ]);
  });

  it('is not hidden by a practice run that was left', async () => {
    const game = await open('resume');
    await game.finish();
    await game.click('restart');
    await game.hide();
    expect((await reload(game)).text('result')).to.include('Welcome back!');
  });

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

  for (const isReloaded of [false, true]) {
    it(`counts a run that crosses it in one sitting${isReloaded ? ', across a reload' : ''}`, async () => {
      setDay(0, 13.95);
      const game = await open('resume');
      await game.quickly(() => game.clearRounds());
      await tick(HOUR_MS / 10);
      if (isReloaded) await (await reload(game)).click('continue');
      expect(game.text()).to.include('January 15, 2027');
      await game.finish();
      expect(lastEnd()).to.include({ seed: '2027-01-15', score: 200, streak: 1 });
      await (await reload(game)).finish();
      expect(lastEnd()).to.include({ seed: '2027-01-16', streak: 2, practice: false });
    });
  }

  it('fills no day in with a run that is finished the morning after', async () => {
    const game = await open('resume');
    await game.quickly(() => game.clearRounds());
    await tick(24 * HOUR_MS);
    expect(game.text('restart')).to.equal('Play today’s puzzle');
    await game.finish();
    expect(lastEnd()).to.include({ seed: '2027-01-15', streak: 0 });
  });

  it('puts today’s puzzle before yesterday’s unfinished run', async () => {
    const game = await open('resume');
    await game.quickly(() => game.clearRounds());
    await tick(24 * HOUR_MS);
    expect((await reload(game)).has('continue')).to.be.false;
    expect(game.text()).to.include('January 16, 2027');
  });

  it('takes a waiting run away once its day is over', async () => {
    const game = await open('resume');
    await game.quickly(() => game.clearRounds());
    expect((await reload(game)).has('continue')).to.be.true;
    await tick(15 * HOUR_MS);
    expect(game.has('continue')).to.be.false;
    expect(game.text()).to.include('January 16, 2027');
  });
});
