import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { duration } from '../../../../../src/core/game.ts';
import { MatchTable } from '../../../../support/match-table.js';
import { forAll } from '../../../../support/properties.js';

const miss = (table) => table.move(table.pairs[0][0], table.pairs[1][0]);

describe('a move limit', () => {
  for (const pace of ['timed', 'self']) {
    it(`lets the last move win, and one more miss lose, at pace ${pace}`, () => {
      expect(miss(new MatchTable({ moveLimit: 9, pace })).clear().report).to.include({
        failed: false,
        moves: 9,
        stars: 3,
      });
      expect(miss(miss(new MatchTable({ moveLimit: 9, pace }))).clear().report).to.include({
        failed: true,
        moves: 9,
        score: null,
        stars: undefined,
      });
      expect(miss(miss(new MatchTable({ moveLimit: 2, pace }))).report.failed).to.be.true;
    });
  }
});

describe('a time limit', () => {
  it('runs from the first card, and ends the run on the second', () => {
    const table = new MatchTable({ timeLimit: 30 }).wait(99_000).flip(0).wait(29_999);
    expect(table.state).to.include({ endedAt: null, hurry: 'now' });
    expect(table.wait(1).report.failed).to.be.true;
    expect(duration(table.state)).to.equal(30_000);
  });

  it('counts a last pair that was turned in time', () => {
    const table = new MatchTable({ timeLimit: 30 });
    const [last, ...others] = table.pairs;
    for (const pair of others) table.move(...pair);
    table.wait(29_900 - table.now).move(...last);
    expect(table.report).to.include({ failed: false, score: 30_200 });
  });

  it('takes no card after it, though its timer is late', () => {
    const table = new MatchTable({ timeLimit: 5 }).flip(0);
    table.now = 5000;
    expect(table.flip(1).report).to.include({ failed: true, moves: 0 });
  });
});

it('no play gets round a limit, and every run with one ends', () => {
  const step = fc.tuple(fc.nat(15), fc.nat(1500));
  const limits = fc.record({
    timeLimit: fc.integer({ min: 5, max: 40 }),
    moveLimit: fc.integer({ min: 2, max: 20 }),
    pace: fc.constantFrom('timed', 'self'),
  });
  forAll([limits, fc.array(step, { minLength: 1, maxLength: 80, size: 'max' })], (setup, steps) => {
    const table = new MatchTable(setup);
    for (const [card, ms] of steps) table.flip(card).wait(ms);
    const { state, report } = table.wait(41_000);
    expect(state.endedAt).to.not.equal(null);
    expect(report.failed).to.equal(state.progress < 8);
    expect(report.moves).to.be.at.most(setup.moveLimit);
    expect(duration(state)).to.be.at.most(1000 * setup.timeLimit + 300);
    table.expectOneEndPerRun();
  });
});
