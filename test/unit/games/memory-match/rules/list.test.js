import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { rules } from '../../../../../src/games/memory-match/rules/index.ts';
import { MatchTable, textPairs, wordDeck } from '../../../../support/match-table.js';
import { forAll, times } from '../../../../support/properties.js';

const list = (count, options) =>
  new MatchTable({ board: wordDeck(count), pairCount: 8, ...options });
const goOn = (table, entropy = 'next') => table.restart(entropy, { isNext: true });
const textsOf = ({ state }) => state.cards.map(({ face }) => face.text);

/** Slips on the second pair of the deal, and on no other. */
function slip(table) {
  const [a, b] = table.pairs;
  return table.move(a[0], b[0]).move(a[0], b[0]);
}

describe('a deck that is longer than a deal', () => {
  for (const seed of [null, 'week 1']) {
    it(`is finished in five clean sets of 40 pairs, with seed ${seed}`, () => {
      const table = list(40, { seed });
      const sets = times(5, (set) => {
        const { state, report } = (set ? goOn(table, `${set}`) : table).clear();
        expect(report.deckDone).to.equal((set + 1) / 5);
        return state.origins;
      });
      expect(sets.flat()).to.have.members(times(40, (pair) => pair));
      expect(table.restart().report.deckDone).to.equal(0);
    });
  }

  it('brings a slipped pair back, among finished ones, until it is matched cleanly', () => {
    const table = list(16);
    const slipped = table.state.origins[1];
    expect(slip(table).clear().report.deckDone).to.equal(7 / 16);
    expect(goOn(table).clear().report.deckDone).to.equal(15 / 16);
    expect(goOn(table).state.origins).to.include(slipped).and.have.length(8);
    table.move(...table.pairs[table.state.origins.indexOf(slipped)]);
    expect(table.report.deckDone, 'before the board is clear').to.be.below(1);
    expect(table.clear().report.deckDone).to.equal(1);
  });

  it('follows a seed whatever the entropy, and Restart repeats its first set with the place kept', () => {
    const [one, other] = [list(40, { seed: 'a' }), list(40, { seed: 'a' })];
    const first = textsOf(one);
    expect(textsOf(goOn(one.clear(), 'x'))).to.deep.equal(textsOf(goOn(other.clear(), 'y')));
    expect(textsOf(one.clear().restart())).to.deep.equal(first);
    expect(one.report.deckDone).to.equal(0.4);
  });

  it('stays in a seed’s later set when the player turns to untimed play', () => {
    const table = goOn(list(40, { seed: 'a' }).clear());
    table.restart('other', { setup: { ...table.state.setup, pace: 'self' } });
    expect(table.clear().report.deckDone).to.equal(0.4);
  });

  it('is one deal as a daily', () => {
    const table = list(40, { seed: '2027-01-15', isDaily: true });
    const first = textsOf(table);
    expect(textsOf(goOn(table.clear()))).to.deep.equal(first);
  });

  it('goes through all its pairs before one comes again, in an archive', () => {
    forAll([fc.integer({ min: 9, max: 90 }), fc.nat(5)], (count, round) => {
      const days = Math.ceil(count / 8);
      const dealt = times(
        days,
        (day) =>
          list(count, { seed: `${day}`, isDaily: true, dayInList: round * days + day }).state
            .origins,
      );
      expect(dealt.map(({ length }) => length)).to.deep.equal(times(days, () => 8));
      expect(new Set(dealt.slice(0, -1).flat()).size).to.equal(8 * (days - 1));
      expect(new Set(dealt.flat()).size).to.equal(count);
    });
  });

  it('is finished however its pairs share faces, and never deals two that do', () => {
    const face = fc.constantFrom(...'abcdefgh');
    const decks = fc.array(fc.tuple(face, face), { minLength: 3, maxLength: 14, size: 'max' });
    forAll([decks, fc.integer({ min: 2, max: 5 })], (rows, pairCount) => {
      const table = new MatchTable({ board: { id: 'deck', pairs: textPairs(rows) }, pairCount });
      for (let sets = 1; table.clear().report.deckDone < 1; sets++) {
        expect(sets).to.be.below(rows.length);
        const faces = goOn(table).state.origins.flatMap((pair) => [...new Set(rows[pair])]);
        expect(new Set(faces).size).to.equal(faces.length);
      }
    });
  });
});

describe('the place in a list', () => {
  const table = list(2000).clear();
  const { setup } = table.state;
  const place = rules.carry(table.state, setup, true);
  const doneAfter = (carried, board = setup.board) =>
    rules.report(rules.deal({ setup: { ...setup, board }, entropy: '', carried })).fields.deckDone;

  it('is under 1,100 characters of JSON for 2,000 pairs', () => {
    const stored = JSON.stringify(place);
    expect(stored.length).to.be.below(1100);
    expect(doneAfter(JSON.parse(stored))).to.equal(8 / 2000);
  });

  it('is dropped for another deck', () => {
    expect(doneAfter(place, { ...setup.board, id: 'edited' })).to.equal(0);
  });

  it('is dropped where it is damaged', () => {
    for (const pairs of [place.pairs.slice(1), '!'.repeat(1000), '9'.repeat(1000), [1]]) {
      expect(doneAfter({ ...place, pairs })).to.equal(0);
    }
    forAll([fc.jsonValue()], (carried) => expect(doneAfter(carried)).to.equal(0));
  });
});
