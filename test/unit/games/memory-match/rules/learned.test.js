import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { checkDeck, rowsOfProperty } from '../../../../../src/decks/check.ts';
import { pairIdsOf } from '../../../../../src/decks/pair-ids.ts';
import { rules } from '../../../../../src/games/memory-match/rules/index.ts';
import { MatchTable } from '../../../../support/match-table.js';
import { forAll, times } from '../../../../support/properties.js';

const deckOf = (rows) => checkDeck(rowsOfProperty(rows)).deck;
const WORDS = times(24, (n) => [`word ${n}`, `mot ${n}`]);

describe('a pair’s id', () => {
  it('never changes', () => {
    expect(
      pairIdsOf(
        deckOf([
          ['dog', 'perro'],
          ['cat', 'gato'],
        ]),
      ),
    ).to.deep.equal(['tOlfp', '4eCdx']);
  });

  it('is the same for a picture that only moved', () => {
    const inFolder = (folder) =>
      deckOf([
        [{ src: `${folder}/fox.png?v=${folder}` }, 'fox'],
        [{ src: `${folder}-owl.jpg`, alt: 'Owl' }, 'owl'],
      ]);
    expect(pairIdsOf(inFolder('/old'))).to.deep.equal(
      pairIdsOf(inFolder('https://example.org/new')),
    );
  });

  it('is its own, even beside a pair that means the same', () => {
    const ids = pairIdsOf(
      deckOf(times(2000, (n) => [{ src: `/${n}/a.png` }, { src: `/${n}/b.png` }])),
    );
    expect(new Set(ids).size).to.equal(2000);
  });
});

describe('what is learned of a list', () => {
  const table = new MatchTable({ board: deckOf(WORDS), pairCount: 8 }).clear();
  const { setup } = table.state;
  const learned = table.state.origins.map((pair) => WORDS[pair][0]);
  const stored = JSON.parse(JSON.stringify(rules.keep(table.state, undefined)));

  function learnedIn(rows, kept = stored) {
    const edited = { ...setup, board: deckOf(rows) };
    const { place } = rules.deal({
      setup: edited,
      entropy: '',
      carried: rules.takeUp(kept, edited),
    });
    return rows.filter((_, pair) => place.done[pair]).map(([word]) => word);
  }

  it('stays with each pair through any reordering, cut or addition', () => {
    forAll([fc.shuffledSubarray(WORDS)], (some) => {
      const rows = [['new', 'neuf'], ...some, ['fresh', 'frais']];
      expect(learnedIn(rows)).to.have.members(
        learned.filter((word) => some.some(([own]) => own === word)),
      );
    });
  });

  it('opens by position where a store had no room for the ids', () => {
    expect(learnedIn(WORDS, { ...stored, ids: undefined })).to.have.members(learned);
  });

  it('is nothing for any other JSON, which the next set writes over', () => {
    forAll([fc.jsonValue()], (junk) => {
      expect(learnedIn(WORDS, junk)).to.be.empty;
      expect(learnedIn(WORDS, rules.keep(table.state, junk))).to.have.members(learned);
    });
  });
});
