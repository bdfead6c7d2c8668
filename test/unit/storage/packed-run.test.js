import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { packRun, unpackRun } from '../../../src/run/packed-run.ts';
import { forAll } from '../../support/properties.js';

const rules = { deal: () => 0, reduce: (count) => count + 1 };
const setup = { seed: 'a', deck: { id: 'abc', pairs: ['large'] } };
const deal = { setup, entropy: '1,2', carried: { done: [3] } };
const stored = (log) => JSON.parse(JSON.stringify(packRun(log, { pace: 'self' })));

describe('a packed run', () => {
  it('opens as the same deal, moves and clock', () => {
    const move = fc.record(
      {
        type: fc.constantFrom('flip', 'count-down'),
        at: fc.nat(),
        card: fc.nat(),
        text: fc.string(),
      },
      { requiredKeys: ['type', 'at'], noNullPrototype: true },
    );
    forAll([fc.array(move), fc.nat()], (moves, at) => {
      const log = { deal, moves, at };
      expect(unpackRun(rules, stored(log), setup)).to.deep.equal({ log, state: moves.length });
    });
  });

  it('does not open for another set-up, or with any field replaced', () => {
    const run = stored({ deal, moves: [{ type: 'flip', card: 1, at: 5 }], at: 9 });
    expect(unpackRun(rules, run, { ...setup, deck: { id: 'abd' } })).to.be.undefined;
    forAll([fc.constantFrom(...Object.keys(run)), fc.jsonValue()], (field, value) => {
      fc.pre(value !== run[field]);
      expect(unpackRun(rules, { ...run, [field]: value }, setup)).to.be.undefined;
    });
  });
});
