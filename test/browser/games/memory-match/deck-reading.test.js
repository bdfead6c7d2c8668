import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { rowsOfMarkup } from '../../../../src/decks/markup.ts';
import { checkDeck, rowsOfProperty } from '../../../../src/decks/check.ts';
import { forAll } from '../../../support/properties.js';

function create(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

describe('reading a deck', () => {
  const text = fc.oneof(
    fc.string(),
    fc.string({ unit: 'grapheme', maxLength: 100, size: 'max' }),
    fc.constantFrom('<b>', '&amp;', '\u00a0', '__proto__'),
  );
  const decks = fc.array(fc.tuple(text, text));

  it('gives one deck for a table, a definition list and the property', () => {
    forAll([decks], (rows) => {
      const cells = (row) => row.map((face) => create('td', create('p', face)));
      const table = create('table', ...rows.map((row) => create('tr', ...cells(row))));
      const list = create('dl', ...rows.flatMap(([a, b]) => [create('dt', a), create('dd', b)]));
      const { deck } = checkDeck(rowsOfProperty(rows));
      expect(checkDeck(rowsOfMarkup(table)).deck).to.deep.equal(deck);
      expect(checkDeck(rowsOfMarkup(list)).deck).to.deep.equal(deck);
    });
  });

  it('gives a playable deck or a reason, whatever the property holds', () => {
    const anything = fc.oneof(fc.jsonValue(), fc.array(fc.array(fc.anything({ maxDepth: 1 }))));
    forAll([anything], (value) => {
      const { deck, problems } = checkDeck(rowsOfProperty(value));
      expect(deck.pairs.length < 2).to.equal(problems.at(-1)?.code === 'deck-too-small');
    });
  });

  it('names every bad row, however many there are', () => {
    const { problems } = checkDeck(rowsOfProperty(Array(50).fill(['lone'])));
    const messages = problems.filter(({ code }) => code === 'deck-row').map((it) => it.message);
    expect(new Set(messages.join().match(/\d+/g)).size).to.equal(50);
  });
});
