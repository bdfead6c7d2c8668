import { expect } from '@open-wc/testing';
import { download } from '../../../support/harness/input.js';
import { MemoryTestHarness } from '../../../support/harness/memory-test.js';
import { NOW, store, stored } from '../../../support/harness/page.js';
import { times } from '../../../support/properties.js';

const HISTORY = 'memory_test_history';

/** Stores rows a minute apart, newest first. */
const storeRuns = (runs) =>
  store(
    HISTORY,
    runs.map(([challenge, score, options], age) => ({
      at: NOW - 60_000 * (age + 1),
      challenge,
      score,
      options,
    })),
  );

describe('Memory Test’s history', () => {
  it('keeps 30 runs and shows 10, while a best outlives its row', async () => {
    storeRuns(times(30, (age) => ['number-span', age + 3]));
    store('memory_test_best', { 'number-span': 32 });
    const game = await MemoryTestHarness.create('challenge="grid"');
    await game.finish(1);
    await game.click('back');
    expect(stored(HISTORY)).to.have.length(30);
    expect(stored(HISTORY)[0]).to.deep.equal({ at: Date.now(), challenge: 'grid', score: 3 });
    expect(game.text('history')).to.match(/^When ?Challenge ?Score/);
    expect(game.history).to.have.length(10);
    expect(game.history[0].slice(1)).to.deep.equal(['Visual Grid', '3 squares']);
    expect(game.history[1][0]).to.match(/Jan 15, 9:59/);
    expect(game.text('challenge number-span')).to.include('32 digits');
  });

  it('names a variant’s options', async () => {
    const options = 'pace="self" recall="backward" seed="<b>"';
    const game = await MemoryTestHarness.create(`challenge="sequence" ${options}`);
    await game.finish(2);
    await game.click('back');
    expect(stored(HISTORY)[0].options).to.eql({ pace: 'self', recall: 'backward', seed: '<b>' });
    expect(game.history[0][1]).to.include('Untimed, Backward, Seed: <b>');
  });

  it('is cleared in one press with this game’s records, which Undo merges back', async () => {
    const endless = { key: 'position-memory/endless', best: 600, at: 1 };
    const untimed = { key: 'memory-test/grid/pace=self', best: 5, at: 2 };
    storeRuns([['grid', 6]]);
    store('memory_test_best', { grid: 6, sequence: 2 });
    store('memory_variant_best', [untimed, endless]);
    store('memory_best', { easy: 9000 });
    const game = await MemoryTestHarness.create();
    await game.click('menu');
    expect(game.text('clear-history')).to.equal('Clear history and records');
    for (const part of ['clear-history', 'menu']) await game.click(part);
    expect(game.history).to.be.empty;
    expect(game.text('challenge grid')).to.include('Not played yet');
    expect({ ...localStorage }).to.have.keys('memory_best', 'memory_variant_best');
    expect(stored('memory_variant_best')).to.deep.equal([endless]);

    await (await MemoryTestHarness.create('challenge="sequence"')).finish(3);
    await game.click('undo');
    expect(stored(HISTORY).map(({ score }) => score)).to.deep.equal([3, 6]);
    expect(stored('memory_test_best')).to.deep.equal({ grid: 6, sequence: 3 });
    expect(stored('memory_variant_best')).to.deep.equal([untimed, endless]);
  });

  it('offers Undo only until the player goes on', async () => {
    storeRuns([['grid', 6]]);
    const game = await MemoryTestHarness.create();
    for (const part of ['menu', 'clear-history']) await game.click(part);
    expect(game.focused).to.equal(game.part('undo'));
    await game.click('untimed');
    expect(game.has('undo')).to.be.true;
    for (const part of ['menu', 'challenge grid', 'menu']) await game.click(part);
    expect(game.has('undo')).to.be.false;
  });

  it('plots the runs of the same challenge and options, once there are two', async () => {
    storeRuns([
      ['grid', 9, { pace: 'self' }],
      ['sequence', 8],
    ]);
    const game = await MemoryTestHarness.create('challenge="grid"');
    await game.finish(2);
    expect(game.has('trend')).to.be.false;
    game.element.restart();
    await game.finish(1);
    expect(game.part('trend').ariaLabel).to.match(/oldest first: 4, 3$/);
    await game.clickInMenu('untimed');
    await game.finish();
    expect(game.part('trend').ariaLabel).to.match(/oldest first: 9, 0$/);
  });

  for (const width of [288, 343, 480]) {
    it(`shows whole rows at ${width} px`, async () => {
      const options = { pace: 'self', recall: 'backward', seed: 'a long seed '.repeat(9) };
      storeRuns(times(12, (age) => ['sequence', 12, age % 2 ? options : undefined]));
      const game = await MemoryTestHarness.create(`style="width: ${width}px"`);
      const { bottom } = game.part('history').getBoundingClientRect();
      const inSight = [...game.part('history').querySelectorAll('tbody tr')]
        .map((row) => row.getBoundingClientRect())
        .filter(({ top }) => top < bottom - 0.5);
      expect(inSight).to.have.length.of.at.least(4);
      expect(inSight.at(-1).bottom).to.be.at.most(bottom + 0.5);
    });
  }

  it('is downloaded whole as CSV', async () => {
    storeRuns([
      ['sequence', 4, { pace: 'self', recall: 'backward', seed: '=1+1,"' }],
      ...times(12, () => ['number-span', 0]),
    ]);
    const game = await MemoryTestHarness.create();
    await game.click('menu');
    const { name, text } = await download(game.part('download'));
    const lines = text.trim().split(/\r?\n/);
    expect(name).to.match(/\.csv$/);
    expect(lines).to.have.length(14);
    expect(lines.slice(0, 3)).to.deep.equal([
      'when,challenge,score,unit,pace,recall,local_time',
      '2027-01-15T19:59:00.000Z,sequence,4,steps,self,backward,2027-01-15 09:59:00',
      '2027-01-15T19:58:00.000Z,number-span,0,digits,timed,forward,2027-01-15 09:58:00',
    ]);
  });
});
