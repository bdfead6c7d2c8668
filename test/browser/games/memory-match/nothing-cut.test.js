import { expect } from '@open-wc/testing';
import { MemoryMatchHarness } from '../../../support/harness/memory-match.js';
import { nextPaint, render, until } from '../../../support/harness/page.js';
import { picture } from '../../../support/pictures.js';
import { times } from '../../../support/properties.js';
import { tone } from '../../../support/recordings.js';

async function inBox(style, attributes, deck, children = '') {
  const box = await render(
    `<div style="${style}"><memory-match ${attributes}>${children}</memory-match></div>`,
  );
  const game = MemoryMatchHarness.within(box);
  await game.set({ deck });
  await until(() => !game.isLoading);
  await nextPaint();
  return game;
}

/** With `sides`, the first card is a picture and the last a word. */
const deckOf = (count, { width = 1, word = (n) => `word${n}` } = {}) =>
  times(count, (n) => [{ src: picture(`hsl(${n} 50% 50%)`, width), alt: `${n}` }, word(n)]);

const boxOf = (node) => node.getBoundingClientRect();

function linesOf(words) {
  const range = new Range();
  range.selectNodeContents(words);
  return [...range.getClientRects()];
}

async function turn(game, card) {
  await game.quickly(() => game.flip(card));
  for (const animation of game.element.shadowRoot.getAnimations()) animation.finish();
  await nextPaint();
  return game.part('face');
}

describe('a picture on a card', () => {
  const fitOf = (face) => getComputedStyle(face.querySelector('img')).objectFit;

  for (const [width, style, fit] of [
    [1.7, '', 'contain'],
    [0.8, '', 'contain'],
    [1.05, '', 'cover'],
    [1.7, '--game-picture-fit:cover', 'cover'],
    [1.05, '--game-picture-fit:contain', 'contain'],
  ]) {
    it(`of ${width} by 1 has "${fit}" under ${style || 'no rule'}`, async () => {
      const game = await inBox(`width:358px;${style}`, 'sides', deckOf(8, { width }));
      expect(fitOf(await turn(game, 0))).to.equal(fit);
    });
  }

  it('follows its card’s shape', async () => {
    const game = await inBox(
      'width:358px;height:700px',
      'fit sides',
      deckOf(8, { word: (n) => `picture${n}` }),
    );
    const face = await turn(game, 0);
    expect(fitOf(face)).to.equal('cover');
    game.element.parentElement.style.height = '400px';
    await nextPaint();
    expect(fitOf(face)).to.equal('contain');
  });
});

describe('a word on a card', () => {
  for (const [style, attributes] of [
    ['width:358px', 'pairs="18"'],
    ['width:358px;height:480px', 'fit pairs="10"'],
    ['width:740px;height:330px', 'fit pairs="18"'],
  ]) {
    it(`is not broken in ${style}`, async () => {
      const deck = deckOf(18, { word: (n) => `pingüin${'abcdeghknopqsuvxyz'[n]}` });
      const game = await inBox(style, `sides ${attributes}`, deck);
      const face = await turn(game, game.parts('card').length - 1);
      expect(linesOf(face.firstElementChild)).to.have.length(1);
    });
  }

  it('is clear of the speaker badge, which makes the card no taller', async () => {
    const deck = deckOf(12, { word: (n) => ({ text: `la casa de ${n}`, audio: tone(300 + n) }) });
    const game = await inBox('width:288px', 'sides pairs="12"', deck);
    const { height } = boxOf(game.part('board'));
    const [words, badge] = (await turn(game, 23)).children;
    expect(boxOf(badge).top).to.be.at.least(boxOf(words).bottom - 0.1);
    expect(boxOf(badge).height).to.be.above(6);
    expect(boxOf(game.part('board')).height).to.equal(height);
  });
});

describe('a long result', () => {
  const LINK = `<p slot="result"><a href="#">https://example.org/${'x'.repeat(90)}</a></p>`;
  const deck = deckOf(8);

  async function won(style, attributes) {
    const game = await inBox(style, attributes, deck, LINK);
    await game.finish(deck.map(([{ alt }, word]) => [alt, word]));
    for (const animation of game.element.shadowRoot.getAnimations()) animation.finish();
    await nextPaint();
    return game;
  }
  const hasArrow = (game) => getComputedStyle(game.part('result'), '::after').content !== 'none';

  it('shows every pair and the whole link in a page', async () => {
    const game = await won('width:358px', '');
    const rows = [...game.part('result').querySelectorAll('li')];
    expect(rows).to.have.length(8);
    expect(boxOf(rows.at(-1)).bottom).to.be.at.most(boxOf(game.part('share')).top);
    expect(boxOf(game.element.querySelector('a')).right).to.be.below(boxOf(game.element).right);
    expect(hasArrow(game)).to.equal(false);
  });

  it('has an arrow in a box, until it is scrolled to its end', async () => {
    const game = await won('width:358px;height:500px', 'fit');
    expect([boxOf(game.part('frame')).height, hasArrow(game)]).to.deep.equal([500, true]);
    game.part('result').querySelector('li:last-child').scrollIntoView();
    await nextPaint();
    expect(hasArrow(game)).to.equal(false);
  });
});
