import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import {
  isStandard,
  latestRuns,
  standardBests,
  variantBests,
  variantKey,
} from '../../../src/storage/bests.ts';
import { GAMES } from '../../../src/games/definitions.ts';
import { forAll, times } from '../../support/properties.js';

const [MATCH, POSITION, TEST] = GAMES;
const BEST = Object.fromEntries(GAMES.map((game) => [game.tag, standardBests(game)]));
const HISTORY = latestRuns('history');
const VARIANTS = variantBests(MATCH);

describe('stored values', () => {
  it('clean up to something that merges, whatever the JSON', () => {
    forAll([fc.jsonValue()], (value) => {
      for (const key of [...Object.values(BEST), HISTORY, VARIANTS]) {
        const clean = key.clean(value);
        expect(key.merge(clean, key.clean(null))).to.deep.equal(clean);
      }
    });
  });
});

describe('best scores', () => {
  const bestsOf = (variants) =>
    fc.dictionary(fc.constantFrom(...variants), fc.nat(9), { noNullPrototype: true });

  for (const [game, variants, better] of [
    ['memory-match', ['easy', 'medium', 'hard'], Math.min],
    ['memory-test', ['number-span', 'sequence', 'grid'], Math.max],
    ['position-memory', ['classic'], Math.max],
  ]) {
    it(`of ${game} merge to the better of each`, () => {
      forAll([bestsOf(variants), bestsOf(variants)], (a, b) => {
        const expected = Object.keys({ ...a, ...b }).map((variant) => [
          variant,
          better(a[variant] ?? b[variant], b[variant] ?? a[variant]),
        ]);
        expect(BEST[game].merge(a, b)).to.deep.equal(Object.fromEntries(expected));
      });
    });
  }

  it('lose malformed entries one by one, and keep unknown ones', () => {
    const parsed = { easy: 41230, medium: '12', hard: -1, expert: { time: 5 } };
    expect(BEST['memory-match'].clean(parsed)).to.deep.equal({ easy: 41230, expert: { time: 5 } });
  });
});

describe('history', () => {
  const row = (at) => ({ at, challenge: 'grid', score: at % 7 });
  const newestFirst = (moments) => [...new Set(moments)].sort((a, b) => b - a).map(row);
  const moments = fc.uniqueArray(fc.nat(60), { maxLength: 30, size: 'max' });

  it('merges to the 30 newest rows, each once', () => {
    forAll([moments, moments], (a, b) => {
      const merged = HISTORY.merge(newestFirst(a), newestFirst(b));
      expect(merged).to.deep.equal(newestFirst([...a, ...b]).slice(0, 30));
    });
  });

  it('loses malformed rows one by one, and keeps unknown challenges and fields', () => {
    const later = { at: 9, challenge: 'n-back', score: 2, mood: 'calm' };
    const malformed = [null, 7, [], { ...row(8), at: '8' }, { ...row(8), score: -1 }, row(9e15)];
    expect(HISTORY.clean([later, ...malformed, row(1)])).to.deep.equal([later, row(1)]);
  });
});

describe('records of variants', () => {
  const entry = (key, best, at) => ({ key, best, at });

  it('merge to the lower time or the higher score, and keep unknown fields', () => {
    const [match, endless] = ['memory-match/easy/pace=self', 'position-memory/endless'];
    const merged = VARIANTS.merge(
      [{ ...entry(match, 9000, 2), note: 'kept' }, entry(endless, 400, 1)],
      [entry(match, 12_000, 4), entry(endless, 600, 3)],
    );
    expect(merged).to.deep.equal([
      { ...entry(match, 9000, 4), note: 'kept' },
      entry(endless, 600, 3),
    ]);
  });

  it('keep the 100 latest seeded and deck entries, and every other one', () => {
    const endless = entry('position-memory/endless', 600, 0);
    const limited = times(110, (n) =>
      entry(n % 2 ? `memory-test/grid/seed=${n}` : `memory-match/deck/deck=${n}`, 5, 500 - n),
    );
    expect(VARIANTS.merge([endless], limited)).to.deep.equal([...limited.slice(0, 100), endless]);
  });

  it('keep the run just played among 100 that are dated after it', () => {
    const future = times(100, (n) => entry(`position-memory/endless/seed=${n}`, 5, 9000 - n));
    const played = entry('position-memory/endless/seed=now', 7, 10);
    const merged = variantBests(POSITION).merge(future, [played]);
    expect(merged).to.deep.equal([played, ...future.slice(0, 99)]);
  });

  it('name sides and the lab protocol before the seed', () => {
    const sides = { variant: 'easy', conditions: { sides: true } };
    const lab = { variant: 'number-span', conditions: { protocol: 'lab' } };
    expect(variantKey(MATCH, { ...sides, seed: 'a' })).to.equal('memory-match/easy/sides/seed=a');
    expect(variantKey(TEST, lab)).to.equal('memory-test/number-span/protocol=lab');
    expect([isStandard(MATCH, sides), isStandard(TEST, lab)]).to.deep.equal([false, false]);
  });

  it('have a key for each set of options, even where a seed looks like an option', () => {
    const categories = [null, 'a', 'A', 'a/pace=self', 'pace=self'].flatMap((seed) =>
      [false, 'self'].flatMap((pace) =>
        [false, 'backward'].map((recall) => ({
          variant: 'sequence',
          seed,
          conditions: { pace, recall },
        })),
      ),
    );
    const keys = categories.map((category) => variantKey(TEST, category));
    expect(new Set(keys).size).to.equal(categories.length);
    expect(categories.filter((category) => isStandard(TEST, category))).to.deep.equal([
      { variant: 'sequence', seed: null, conditions: { pace: false, recall: false } },
    ]);
  });
});
