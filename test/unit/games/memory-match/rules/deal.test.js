import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { choosePairs } from '../../../../../src/decks/choose-pairs.ts';
import { MatchTable, textPairs } from '../../../../support/match-table.js';
import { forAll, times } from '../../../../support/properties.js';

const shareAFace = (a, b) => a.some((face) => b.includes(face));

function mostThatFit([first, ...rest]) {
  if (!first) return 0;
  return Math.max(mostThatFit(rest), 1 + mostThatFit(rest.filter((r) => !shareAFace(first, r))));
}

describe('choosePairs', () => {
  const face = fc.constantFrom(...'abcdefghijkl');
  const decks = fc.array(fc.tuple(face, face), { maxLength: 14, size: 'max' });
  const choose = (rows, count) =>
    choosePairs(textPairs(rows), [...rows.keys()], count).map((index) => rows[index]);

  it('takes pairs in order where they share nothing', () => {
    const rows = [...'abcd'].map((letter) => [letter, letter.toUpperCase()]);
    expect(choosePairs(textPairs(rows), [2, 0, 3, 1], 3)).to.deep.equal([2, 0, 3]);
  });

  it('never takes two that share a face', () => {
    forAll([decks, fc.integer({ min: 2, max: 8 })], (rows, count) => {
      const faces = choose(rows, count).flatMap((row) => [...new Set(row)]);
      expect(new Set(faces).size).to.equal(faces.length);
    });
  });

  it('takes as many as the deck allows, as brute force does', () => {
    const check = (rows, count) =>
      expect(choose(rows, count).length).to.equal(Math.min(count, mostThatFit(rows)));
    forAll([decks, fc.integer({ min: 2, max: 8 })], check, 2000);
  });

  it('takes as many where shared faces form a ring of three', () => {
    const rows = 'gj ej kc aj gk ch hf fc fe'.split(' ').map((row) => [...row]);
    expect(choose(rows, 4)).to.have.length(4);
  });
});

describe('dealing the page’s own deck', () => {
  const words = (count, word = 'w') => times(count, (n) => [`${word}${n}`, `${n}`]);
  const deal = (rows, pairCount, seed = null) =>
    new MatchTable({ board: { id: 'deck', pairs: textPairs(rows) }, pairCount, seed });
  const textsOf = ({ state }) => state.cards.map(({ face }) => face.text);

  it('covers 40 words in five deals', () => {
    const table = deal(words(40), 8);
    const dealt = [textsOf(table), ...times(4, (n) => textsOf(table.restart(`${n}`)))];
    expect(dealt.flat()).to.have.members(words(40).flat());
  });

  it('fills up with seen pairs once the unseen run out', () => {
    const table = deal(words(10), 8);
    const [first, second] = [textsOf(table), textsOf(table.restart())];
    expect(second).to.have.length(16);
    expect(new Set([...first, ...second]).size).to.equal(20);
  });

  it('repeats a seed’s board instead', () => {
    const table = deal(words(40), 8, 'week 1');
    expect(textsOf(table)).to.deep.equal(textsOf(table.restart()));
  });

  it('has even rows of at most 6 columns for every count', () => {
    for (let pairs = 2; pairs <= 18; pairs++) {
      const lengths = deal(words(18), pairs).state.grid.map((row) => row.length);
      expect(lengths.reduce((sum, length) => sum + length)).to.equal(2 * pairs);
      expect(Math.max(...lengths)).to.be.at.most(Math.min(6, Math.min(...lengths) + 1));
    }
  });

  it('has fewer columns for long words', () => {
    const columns = (word) => deal(words(18, word), 18).state.grid[0].length;
    expect(columns('w')).to.equal(6);
    expect(columns('Geschwindigkeit')).to.be.below(4);
  });
});
