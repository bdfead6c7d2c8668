import { describe, it } from 'node:test';
import { expect } from 'chai';
import { checkDeck, checkRow, rowsOfProperty } from '../../../../src/decks/check.ts';

const check = (rows) => checkDeck(rowsOfProperty(rows));

describe('checking a deck', () => {
  it('takes a recording beside text or a picture, or alone', () => {
    const faceOf = (face) => checkRow([face, 'b']).pair?.[0];
    expect(faceOf({ text: 'a', audio: ' a.mp3 ' })).to.eql({ text: 'a', lang: '', audio: 'a.mp3' });
    expect(faceOf({ src: 'a.png', audio: 'a.mp3' })).to.eql({
      src: 'a.png',
      alt: '',
      audio: 'a.mp3',
    });
    expect(faceOf({ audio: 'a.mp3', alt: 'A' })).to.eql({ audio: 'a.mp3', alt: 'A' });
    expect(faceOf({ audio: 7, alt: 'A' })).to.be.undefined;
  });

  it('keeps a note of 300 characters, and a pair whose note is longer', () => {
    expect(checkRow(['a', 'b', '🇪🇸'.repeat(300)]).fault).to.be.undefined;
    const { pair, note, fault } = checkRow(['a', 'b', 'x'.repeat(301)]);
    expect([pair.length, note, fault]).to.eql([2, '', 'long-note']);
  });

  it('gives a deck the same id with notes, and with recordings beside its text', () => {
    const plain = check([
      ['a', 'b'],
      ['c', 'd'],
    ]);
    const rich = check([
      [{ text: 'a', audio: 'a.mp3' }, 'b', 'A note'],
      ['c', 'd'],
    ]);
    expect(rich.deck.id).to.equal(plain.deck.id);
  });

  it('counts 50,000 bad rows in a short message', () => {
    const messages = check(Array(50_000).fill(['lone'])).problems.map(({ message }) => message);
    expect(messages.join().length).to.be.below(2000);
    expect(messages.at(-2)).to.include('120 and 49880 more');
  });
});
