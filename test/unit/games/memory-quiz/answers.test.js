import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { createRandom } from '../../../../src/core/random.ts';
import { checkDeck, rowsOfProperty } from '../../../../src/decks/check.ts';
import { choicesFor, judge, lettersFor } from '../../../../src/games/memory-quiz/rules/answers.ts';
import { forAll } from '../../../support/properties.js';

const deckOf = (rows) => checkDeck(rowsOfProperty(rows)).deck;
const FIRST = { pair: 0, side: 1 };
const withAnswers = (...answers) =>
  deckOf([...answers, 'zzzzzz'].map((answer, row) => [`q${row}`, answer]));

describe('a typed answer', () => {
  for (const [answers, verdicts] of [
    [
      ['el perro'],
      {
        right: ['EL PERRO', '  el   perro ', 'elperro', 'el perro.'],
        almost: ['el pero', 'el perra', 'el perrro', 'el prero'],
        wrong: ['perro', 'la perra', '', ' '],
      },
    ],
    [['l’eau'], { right: ["l'eau", 'l´eau', 'l`eau', "l' eau"], almost: ['leau'] }],
    [
      ['big / large'],
      {
        right: ['big', 'Large', 'big / large', 'large, big', 'big/large'],
        almost: ['larg'],
        wrong: ['big / small'],
      },
    ],
    [['big; large'], { right: ['big', 'large'] }],
    [['(to) run'], { right: ['run', 'to run', '(to) run'], wrong: ['to'] }],
    [['(to) run / (to) flow'], { right: ['flow', 'to flow', 'run'] }],
    [['colo(u)r'], { right: ['color', 'colour'] }],
    [['Yes, I am'], { right: ['yes, i am'], almost: ['yes i am'], wrong: ['Yes', 'I am'] }],
    [['1/2'], { right: ['1/2', '1 / 2', '１/２'], wrong: ['1', '2', '1/3', '12', '2/1'] }],
    [['1 / 2'], { right: ['1/2'], wrong: ['1', '2'] }],
    [['1 1/2'], { right: ['1 1/2'], wrong: ['11/2'] }],
    [['– 3'], { right: ['-3', '− 3'], wrong: ['3', '+3'] }],
    [['km/h'], { wrong: ['km', 'h'] }],
    [['1945'], { wrong: ['1946', '1954', '194'] }],
    [['5!'], { wrong: ['5'] }],
    [['x²'], { wrong: ['x2', 'x'] }],
    [['f(x)'], { wrong: ['f'] }],
    [['Ca(OH)2'], { wrong: ['Ca2'] }],
    [['(1; 2)'], { right: ['(1;2)'], wrong: ['(1'] }],
    [['¿Cómo estás?'], { right: ['cómo estás', 'co\u0301mo esta\u0301s'], almost: ['como estas'] }],
    [['Straße'], { almost: ['strasse'] }],
    [['sí'], { almost: ['si'], wrong: ['se'] }],
    [['sí', 'si'], { right: ['Sí'], wrong: ['si', 'SI'] }],
    [['Sie', 'sie'], { right: ['Sie', 'SIE'], wrong: ['sie'] }],
    [['Sie'], { right: ['sie'] }],
    [['gato', 'pato'], { almost: ['gata'], wrong: ['pato', 'Pato'] }],
    [['ırmak'], { right: ['Irmak'], almost: ['irmak'] }],
    [['İstanbul'], { right: ['istanbul'] }],
    [['οδός'], { right: ['ΟΔΌΣ'] }],
    [['狗'], { right: ['狗', '狗。'], wrong: ['猫'] }],
    [['コーヒー'], { right: ['ｺｰﾋｰ'] }],
    [['大；巨大'], { right: ['大', '巨大'] }],
  ]) {
    test(answers.join(' beside '), () => {
      const deck = withAnswers(...answers);
      for (const [verdict, texts] of Object.entries(verdicts)) {
        for (const text of texts) assert.equal(judge(deck, FIRST, text), verdict, text);
      }
    });
  }

  test('may be that of another row with the same question', () => {
    const deck = deckOf([
      ['big', 'grande'],
      ['big / large', 'amplio'],
      ['(to) run', 'correr'],
      ['(a) run', 'carrera'],
    ]);
    assert.equal(judge(deck, FIRST, 'amplio'), 'right');
    assert.equal(judge(deck, { pair: 2, side: 1 }, 'carrera'), 'wrong');
  });

  test('is right as the deck writes it, whatever that is', () => {
    const text = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 12 }),
      fc.string({ unit: fc.constantFrom(...'aAé1 /;(),.’-'), maxLength: 12 }),
    );
    forAll(
      [fc.array(text, { minLength: 2, maxLength: 5 })],
      (answers) => {
        const deck = withAnswers(...answers);
        deck.pairs.forEach(([, { text }], pair) =>
          assert.equal(judge(deck, { pair, side: 1 }, text), 'right'),
        );
      },
      500,
    );
  });
});

describe('choices', () => {
  test('hold the answer once, and nothing else that is right or looks the same', () => {
    const words = (...all) => fc.constantFrom(...all);
    const row = fc.tuple(
      words('a', 'b', 'a / b', '(to) c', 'c', 'd', 'e'),
      words('u', 'U', 'v', 'u; v', 'w', 'x', 'y'),
    );
    forAll(
      [fc.array(row, { maxLength: 12 }), fc.string()],
      (rows, seed) => {
        const deck = deckOf([...rows, ['one', 'uno'], ['two', 'dos']]);
        for (const pair of deck.pairs.keys()) {
          for (const side of [0, 1]) {
            const choices = choicesFor(deck, { pair, side }, [pair], createRandom(seed));
            const texts = choices.map((row) => deck.pairs[row][side].text);
            assert.ok(choices.length >= 2 && choices.length <= 4);
            assert.equal(new Set(texts).size, texts.length);
            const right = choices.filter(
              (_, at) => judge(deck, { pair, side }, texts[at]) === 'right',
            );
            assert.deepEqual(right, [pair]);
          }
        }
      },
      300,
    );
  });

  test('come from the round first, and put the answer in every place', () => {
    const deck = withAnswers(...'abcdefghijklmnop');
    const deals = [...Array(40).keys()].map((seed) =>
      choicesFor(deck, FIRST, [0, 5, 6, 7], createRandom(`${seed}`)),
    );
    for (const choices of deals) assert.deepEqual(choices.toSorted(), [0, 5, 6, 7]);
    assert.equal(new Set(deals.map((choices) => choices.indexOf(0))).size, 4);
  });
});

describe('special letters', () => {
  test('are those of the whole column, so that they give nothing away', () =>
    assert.deepEqual(lettersFor(withAnswers('gato', 'búho', 'niño', '¿qué?'), FIRST), [...'éñú']));

  test('of a whole alphabet are twelve, with the answer’s own', () => {
    const letters = lettersFor(withAnswers('щёк', 'абвгдежзийклмнопр', 'абвгдежзийклмноп'), FIRST);
    assert.equal(letters.length, 12);
    assert.ok([...'щёк'].every((letter) => letters.includes(letter)));
  });

  test('leave Chinese, Japanese and Korean to the input method', () =>
    assert.deepEqual(lettersFor(withAnswers('狗', 'コーヒー', 'いぬ', '개'), FIRST), []));
});
