import { expect } from '@open-wc/testing';
import { checkRow } from '../../../../src/decks/check.ts';
import { rowsOfMarkup } from '../../../../src/decks/markup.ts';
import { textOf } from '../../../support/harness/game.js';
import { MemoryMatchHarness } from '../../../support/harness/memory-match.js';
import { until, warnings } from '../../../support/harness/page.js';
import { picture } from '../../../support/pictures.js';

const WORDS = [
  ['dog', 'perro'],
  ['red cat', 'gato rojo'],
];
const TWINS = [
  ['dog', 'dog'],
  ['red cat', 'red cat'],
];
const [DOG, CAT, BLANK] = ['brown', 'red', 'white'].map(picture);
const ROWS = '<tr><td>dog</td><td>perro</td></tr><tr><td>red cat</td><td>gato rojo</td></tr>';

const DECKS = {
  'a plain table': [WORDS, `<table slot="deck">${ROWS}</table>`],
  'a WordPress table block': [
    WORDS,
    `<figure slot="deck" class="wp-block-table"><table class="has-fixed-layout">
      <thead><tr><th>English</th><th>Spanish</th></tr></thead><tbody>${ROWS}</tbody></table>
      <figcaption>Week 1</figcaption></figure>`,
  ],
  'a Moodle table with row headings': [
    WORDS,
    `<table slot="deck"><caption>Week 1</caption><tr><th scope="col">A</th><th>B</th></tr>
      <tr><th scope="row">dog</th><td>perro<br></td></tr>
      <tr><th scope="row">red cat</th><td>gato rojo</td></tr><tr><th></th><td><br></td></tr></table>`,
  ],
  'a table pasted from Word': [
    WORDS,
    `<div slot="deck"><table class="MsoTableGrid"><colgroup><col><col></colgroup>
      <tr><td><p class="MsoNormal"><b>d</b>og<o:p></o:p></p></td><td><!--[if x]>1<![endif]-->perro</td></tr>
      <tr><td><p>&nbsp;</p></td><td>&#8203;</td></tr>
      <tr><td><style>td{color:red}</style>red&nbsp;cat</td><td><p>gato</p><p>rojo</p></td></tr></table></div>`,
  ],
  'a table with a third column and a TinyMCE header': [
    WORDS,
    `<table slot="deck"><thead><tr><td>A</td><td>B</td><td>Notes</td></tr></thead>
      <tr><td>dog</td><td>perro</td><td>noun</td></tr>
      <tr><td>red<br>cat</td><td>gato rojo</td><td></td></tr></table>`,
  ],
  'a table with a heading across both columns': [
    WORDS,
    `<table slot="deck"><tr><th colspan="2">Animals</th></tr>${ROWS}</table>`,
  ],
  'a one-column table': [
    TWINS,
    '<table slot="deck"><tr><th>Word</th></tr><tr><td>dog</td></tr><tr><td>red cat</td></tr></table>',
  ],
  'a definition list': [
    WORDS,
    `<dl slot="deck"><dt>dog</dt><dd>perro</dd>
      <div><dt>red cat</dt><dd><p>gato rojo</p></dd></div></dl>`,
  ],
  'a definition list with a list in a definition': [
    WORDS,
    '<dl slot="deck"><dt>dog</dt><dd><ul><li>perro</li></ul></dd><dt>red cat</dt><dd>gato rojo</dd></dl>',
  ],
  'a bulleted list': [
    TWINS,
    '<ul slot="deck"><li><a href="#dog">dog</a></li><li> red\n cat </li><li></li></ul>',
  ],
  'a numbered list in a wrapper': [
    TWINS,
    '<div slot="deck"><h3>Words</h3><ol><li><p>dog</p></li><li><em>red</em> cat</li></ol></div>',
  ],
  'a slot name in curly quotes': [TWINS, '<ul slot=”deck”><li>dog</li><li>red cat</li></ul>'],
  'ruby and emoji pictures': [
    [
      ['犬', '🐕'],
      ['猫', '🐈'],
    ],
    `<dl slot="deck"><dt><ruby>犬<rp>(</rp><rt>いぬ</rt><rp>)</rp></ruby></dt>
      <dd><img class="emoji" alt="🐕" src="${DOG}"></dd><dt>猫</dt><dd>🐈</dd></dl>`,
  ],
  'a gallery': [
    TWINS,
    `<figure slot="deck"><figure><a href="#"><img src="${DOG}" alt="dog"></a></figure>
      <figure><picture><img loading="lazy" src="${CAT}" alt="red cat"></picture></figure></figure>`,
  ],
  'a lazy-loader’s placeholders': [
    TWINS,
    `<p slot="deck"><img src="${BLANK}" data-src="${DOG}" alt="dog"><noscript><img src="${DOG}"></noscript>
      <img src="${BLANK}" data-lazy-src="${CAT}" alt="red cat"></p>`,
  ],
  'pictures paired with words': [
    WORDS,
    `<table slot="deck"><tr><td><p><img src="${DOG}" alt="dog"></p></td><td>perro</td></tr>
      <tr><td><img src="${CAT}" alt="red cat"></td><td>gato rojo</td></tr></table>`,
  ],
};

describe('a deck in markup', () => {
  for (const [name, [pairs, markup]] of Object.entries(DECKS)) {
    it(`is read from ${name}`, async () => {
      const game = await MemoryMatchHarness.create('', markup);
      await until(() => !game.isLoading);
      expect(await game.finish(pairs)).to.have.members(pairs.flat());
      expect(game.has('result')).to.be.true;
      expect(warnings).to.be.empty;
      expect(game.element.firstElementChild.checkVisibility()).to.be.false;
    });
  }

  it('takes a recording from an <audio> or its <source>, and none of its fallback text', () => {
    const table = document.createElement('table');
    table.innerHTML = `<tr><td><audio preload="none" src="/a.mp3" aria-label="A bark">No audio</audio>
      <td>dog <audio preload="none"><source src="/b.x" type="audio/x-none"><source src="/b.wav"></audio>`;
    expect(checkRow(rowsOfMarkup(table)[0].faces).pair).to.deep.equal([
      { audio: `${location.origin}/a.mp3`, alt: 'A bark' },
      { text: 'dog', lang: '', audio: `${location.origin}/b.wav` },
    ]);
  });

  it('keeps each text’s language and direction', async () => {
    const game = await MemoryMatchHarness.create(
      'lang="en-GB" seed="same board"',
      `<dl slot="deck" lang="de"><dt>Hund</dt><dd lang="ar">كلب</dd>
        <dt>Katze</dt><dd><span lang="ja">猫</span></dd></dl>`,
    );
    const found = {};
    for (const card of [0, 1, 2, 3]) {
      await game.click('restart');
      await game.flip(card);
      const words = game.part('face');
      found[textOf(words)] = `${words.lang} ${getComputedStyle(words).direction}`;
    }
    expect(found).to.deep.equal({ Hund: 'de ltr', كلب: 'ar rtl', Katze: 'de ltr', 猫: 'ja ltr' });
  });

  it('copies no markup, and leaves escaped markup as text', async () => {
    const game = await MemoryMatchHarness.create(
      '',
      '<ul slot="deck"><li><mark>dog</mark></li><li>&lt;mark&gt;cat</li></ul>',
    );
    expect(await game.finish()).to.include.members(['dog', '<mark>cat']);
    expect(game.element.shadowRoot.querySelectorAll('mark')).to.have.length(0);
  });

  for (const [name, markup] of Object.entries({
    'an empty cell': `<table slot="deck"><tr><th>A</th><th>B</th></tr><tr><td>x</td><td></td></tr>${ROWS}</table>`,
    'no second cell': `<table slot="deck"><tr><td></td></tr><tr><td>x</td></tr>${ROWS}</table>`,
    'no definition': '<dl slot="deck"><dt>a</dt><dd>b</dd><dt>x</dt><dt>c</dt><dd>d</dd></dl>',
    'a matrix': '<ul slot="deck"><li>a<li>A = <math><mtable></mtable></math><li>b</ul>',
    '81 characters': `<ul slot="deck"><li>a</li><li>${'x'.repeat(81)}</li><li>b</li></ul>`,
  })) {
    it(`leaves out and names a row with ${name}`, async () => {
      const game = await MemoryMatchHarness.create('', markup);
      expect(game.parts('card')).to.have.length(4);
      expect(game.errorCodes).to.deep.equal(['deck-row']);
      expect(game.details('game-error')[0].message).to.match(/\brow 2\b/);
      expect(warnings.join()).to.match(/\brow 2\b/);
    });
  }
});
