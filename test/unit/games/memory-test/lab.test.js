import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { balancedOrder } from '../../../../src/games/memory-test/practical/order.ts';
import { TASK_NAMES } from '../../../../src/games/memory-test/practical/tasks.ts';
import { packTrials } from '../../../../src/games/memory-test/rules/packed-trials.ts';
import { forAll, times } from '../../../support/properties.js';
import { TestTable } from '../../../support/test-table.js';

const lab = (challenge, options) => new TestTable(challenge, { protocol: 'lab', ...options });

/** Plays a trial for each mark: + is right, and - is wrong in its first item alone. */
function play(table, marks) {
  for (const mark of marks.replaceAll(' ', '')) {
    expect(table.state.phase).to.not.equal('over');
    const { items } = table.watch();
    const wrong = [0, 1, 2].find((item) => !items.slice(0, 2).includes(item));
    table.answer(mark === '+' ? items : items.with(0, wrong));
  }
  return table;
}

describe('a lab run', () => {
  for (const [challenge, marks, span, correct, unit] of [
    ['corsi', '+ ++ ++ +- -+ --', 5, 6, 'blocks'],
    ['corsi', '-+ -+ --', 2, 1, 'blocks'],
    ['corsi', '+ --', 0, 0, 'blocks'],
    ['corsi', `+ ${'++'.repeat(8)}`, 9, 16, 'blocks'],
    ['corsi', `+ ${'++'.repeat(7)} --`, 8, 14, 'blocks'],
    ['number-span', '+ ++ ++ ++ -+ +- --', 7, 8, 'digits'],
    ['number-span', '--- --', 0, 0, 'digits'],
    ['number-span', `+ ${'+-'.repeat(14)}`, 16, 14, 'digits'],
  ]) {
    it(`of ${challenge} that goes ${marks} ends with span ${span} and ${correct} correct`, () => {
      const { state, report } = play(lab(challenge), marks);
      expect(state).to.include({ phase: 'over', progress: correct });
      expect(report).to.include({ score: span, unit, protocol: 'lab', isFormal: true });
    });
  }

  it('numbers its trials from the practice, which is no progress and no mistake', () => {
    const table = play(lab('number-span'), '-+');
    expect(table.events).to.deep.equal(['game-start']);
    const { trials } = play(table, '++ --').state;
    expect(trials.map(({ trial, length }) => `${trial}:${length}`).join()).to.equal(
      '0:3,0:3,1:3,2:3,3:4,4:4',
    );
    expect(table.state.mistakes).to.equal(2);
  });

  for (const challenge of ['number-span', 'corsi']) {
    it(`of ${challenge} shows one item a second, and opens as the last goes`, () => {
      const table = lab(challenge).begin().wait(750);
      for (const item of table.items) {
        expect(table.wait(249).state).to.deep.include({ phase: 'showing', lit: [] });
        expect(table.wait(1).state.lit).to.deep.equal([item]);
        expect(table.wait(749).state.lit).to.deep.equal([item]);
        table.wait(1);
      }
      expect(table.state.phase).to.equal('recall');
    });

    it(`of ${challenge} is answered last to first when backward`, () => {
      const table = lab(challenge, { recall: 'backward', seed: 'class' });
      table.watch().answer(table.items.toReversed()).watch().answer(table.items);
      expect(table.state.trials.map(({ correct }) => correct)).to.deep.equal([true, false]);
    });
  }

  it('takes every press of a Corsi answer that is already wrong', () => {
    const table = lab('corsi').watch();
    const [first, second] = table.items;
    expect(table.answer([second]).state.phase).to.equal('recall');
    expect(table.answer([first]).state.trials[0].answer).to.deep.equal([second, first]);
  });

  it('gives everyone with a seed the same trials, whatever they answer', () => {
    const shown = (marks) =>
      play(lab('number-span', { seed: 'class' }), marks).state.trials.map((trial) => trial.shown);
    expect(shown('+ ++ ++').slice(1)).to.deep.equal(shown('--+ -+ +-').slice(3));
    expect(new Set(shown('--- ++').map(String)).size).to.equal(5);
    expect(new Set(shown('+ ++').map(String)).size).to.equal(3);
  });

  it('keeps a seed’s forward sequences, and gives the backward task its own', () => {
    const shown = (challenge, recall) => {
      const table = lab(challenge, { seed: 'class', recall });
      return times(5, () => {
        const { items } = table.watch();
        table.answer(recall === 'backward' ? items.toReversed() : items);
        return items.join('');
      }).join(' ');
    };
    expect(shown('number-span', 'forward')).to.equal('075 803 534 9747 9316');
    expect(shown('corsi', 'forward')).to.equal('38 20 84 386 176');
    expect(shown('number-span', 'backward')).to.equal('895 530 334 0429 5988');
    expect(shown('corsi', 'backward')).to.equal('75 41 25 038 714');
  });

  it('never asks backward for digits that read the same both ways', () => {
    for (let seed = 0; seed < 300; seed++) {
      const { items } = lab('number-span', { recall: 'backward', seed: `${seed}` }).begin();
      expect(items).to.not.deep.equal(items.toReversed());
    }
  });

  it('goes on from its packed trials as if it had not stopped', () => {
    forAll(
      [fc.constantFrom('-', '--', '---', '+'), fc.nat(5)],
      (practice, more) => {
        const table = play(lab('corsi', { seed: 'class' }), practice + '+'.repeat(more));
        const earlierTrials = packTrials(table.state.trials);
        const later = lab('corsi', { seed: 'class', earlierTrials });
        expect(later.state).to.deep.include({
          trials: table.state.trials,
          progress: table.state.progress,
        });
        expect(later.begin().items).to.deep.equal(table.begin().items);
      },
      30,
    );
  });

  it('balances the order of any number of tasks over codes that are numbered in turn', () => {
    for (const tasks of [2, 3, 4].map((count) => TASK_NAMES.slice(0, count))) {
      const orders = times(24, (at) => balancedOrder(tasks, `P${at + 1}`));
      const tallies = (keys) => new Set(keys.map((key) => keys.filter((it) => it === key).length));
      const places = orders.flatMap((order) => order.map((task, at) => `${at} ${task}`));
      const steps = orders.flatMap((order) =>
        order.slice(1).map((task, at) => `${order[at]} ${task}`),
      );
      expect([...tallies(places), ...tallies(steps)]).to.deep.equal(
        times(2, () => 24 / tasks.length),
      );
      expect(balancedOrder(tasks, 'heron')).to.deep.equal(balancedOrder(tasks, 'HERON'));
    }
  });

  it('stops only where both trials of a length fail, or after the longest', () => {
    const pairs = fc.array(fc.constantFrom('++', '+-', '-+'), { maxLength: 8 });
    forAll([pairs], (passed) => {
      const table = play(lab('corsi'), `+${passed.join('')}${passed.length < 8 ? '--' : ''}`);
      expect(table.state.phase).to.equal('over');
      expect(table.report.score).to.equal(passed.length && passed.length + 1);
      table.expectPlainJson();
      table.expectOneEndPerRun();
    });
  });
});
