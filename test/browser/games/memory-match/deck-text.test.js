import { expect } from '@open-wc/testing';
import { textOf } from '../../../../src/decks/text.ts';

const tag =
  (name) =>
  (...children) =>
    `<${name}>${children.join('')}</${name}>`;
const [math, row, i, n, o] = ['math', 'mrow', 'mi', 'mn', 'mo'].map(tag);
const [frac, sup, sub, sqrt, root] = ['mfrac', 'msup', 'msub', 'msqrt', 'mroot'].map(tag);
const [x, two, half] = [i('x'), n(2), frac(n(1), n(2))];
const squared = sup(x, two);

const CELLS = [
  ['2<sup>3</sup>', '2³'],
  ['10<sup>-3 </sup>m', '10⁻³ m'],
  ['H<sub>2</sub>O', 'H₂O'],
  ['a<sub>n + 1</sub>', 'aₙ₊₁'],
  ['2<sup>0.5</sup>', '2^(0.5)'],
  ['Acme<sup>®</sup>', 'Acme®'],
  ['m<span style="vertical-align:super">2</span>', 'm²'],
  ['dog<span hidden>s</span><i aria-hidden="true">★</i><b aria-hidden="false">!</b>', 'dog!'],
  [math(half), '1/2'],
  [math(n(3), half), '3 1/2'],
  [math(half, x), '(1/2)x'],
  [math(half, o('÷'), half), '(1/2)÷(1/2)'],
  [math(half, o('+'), half), '1/2+1/2'],
  [math(frac(row(x, o('+'), n(1)), row(two, x))), '(x+1)/(2x)'],
  [math(frac(half, squared)), '(1/2)/x²'],
  [math(sup(half, two)), '(1/2)²'],
  [math(sup(two, squared)), '2^(x²)'],
  [math(sub(row(i('log'), o('&#x2061;')), two), n(8)), 'log₂ 8'],
  [math(two, sqrt(x, o('+'), n(1))), '2√(x+1)'],
  [math(sqrt(two), x), '(√2)x'],
  [math(two, root(x, n(3))), '2(³√x)'],
  [math('<mi mathvariant="double-struck">R</mi>'), 'ℝ'],
  [
    `<span class="katex"><span class="katex-mathml"><math><semantics>${row(squared)}
      <annotation>x^2</annotation></semantics></math></span><span aria-hidden="true">x2</span></span>`,
    'x²',
  ],
  [
    `<mjx-container><svg aria-hidden="true"></svg>
      <mjx-assistive-mml>${math(half)}</mjx-assistive-mml></mjx-container> cup`,
    '1/2 cup',
  ],
  ['3 + <mjx-container><svg aria-hidden="true"></svg></mjx-container>', null],
  [math(`<mfrac linethickness="0px">${x}${two}</mfrac>`), null],
  [math(sup(x, '<mtable></mtable>')), null],
];

describe('the text of a cell', () => {
  for (const [markup, text] of CELLS) {
    it(`is ${text} for ${markup.slice(0, 60)}`, () => {
      const cell = Object.assign(document.createElement('div'), { innerHTML: markup });
      expect(textOf(cell)).to.equal(text);
    });
  }

  it('is read from a cell that is itself hidden', () => {
    const cell = Object.assign(document.createElement('td'), { hidden: true, textContent: 'a' });
    expect(textOf(cell)).to.equal('a');
  });
});
