import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { GAMES } from '../../../src/games/definitions.ts';
import { Records } from '../../../src/storage/records.ts';
import { forAll } from '../../support/properties.js';

const [, POSITION, TEST] = GAMES;

/** A store whose calls fail in turn as `failures` says, and then work. */
function recordsOver(items, failures = []) {
  const unlessFailing =
    (call) =>
    (...values) => {
      if (failures.shift()) throw new Error('Refused');
      return call(...values);
    };
  const store = {
    getItem: unlessFailing((key) => items.get(key) ?? null),
    setItem: unlessFailing((key, text) => items.set(key, text)),
    removeItem: unlessFailing((key) => items.delete(key)),
  };
  return new Records({ storage: 'local', namespace: null, store });
}

describe('a store that fails now and then', () => {
  it('keeps its 1,000 where any one call throws as a run of 0 ends', () => {
    for (let call = 0; call < 4; call++) {
      const items = new Map([['position_memory_best', '{"classic":1000}']]);
      recordsOver(items, [...Array(call), true]).add(POSITION, { variant: 'classic' }, 0);
      expect(items.get('position_memory_best')).to.equal('{"classic":1000}');
    }
  });

  it('loses no record or run, its own or another tab’s', () => {
    const run = fc.record({
      variant: fc.constantFrom('grid', 'sequence'),
      seed: fc.constantFrom(null, 'a', 'b'),
      score: fc.nat(20),
      isOtherTab: fc.boolean(),
    });
    const runs = fc.array(run, { minLength: 1, maxLength: 25, size: 'max' });
    const fails = fc.nat(3).map((draw) => draw === 0);
    forAll(
      [runs, fc.array(fails, { minLength: 100 })],
      (runs, draws) => {
        const [items, failures] = [new Map(), [...draws]];
        const [flaky, sound] = [recordsOver(items, failures), recordsOver(items)];
        for (const run of runs) (run.isOtherTab ? sound : flaky).add(TEST, run, run.score);
        failures.length = 0;
        expect(flaky.add(POSITION, { variant: 'classic' }, 0)).to.be.true;

        const later = recordsOver(items);
        for (const run of runs) {
          const alike = runs.filter(
            ({ variant, seed }) => variant === run.variant && seed === run.seed,
          );
          expect(later.best(TEST, run)).to.equal(Math.max(...alike.map(({ score }) => score)));
        }
        const scoresOf = (rows) => rows.map(({ score }) => score);
        expect(scoresOf(later.history(TEST))).to.have.members(scoresOf(runs));
      },
      300,
    );
  });
});
