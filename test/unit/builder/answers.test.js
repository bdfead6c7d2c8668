import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { ANSWERS, answerOf, startOf } from '../../../builder/answers/index.ts';
import { embedOf } from '../../../builder/outputs/embed.ts';
import { gameMarkup } from '../../../builder/outputs/markup.ts';
import { shareWithin, suggestedLimit } from '../../../builder/project/chances.ts';
import { closingMessages, promisesInVain } from '../../../builder/project/closing.ts';
import { deckOf } from '../../../builder/project/deck.ts';
import { withLimit } from '../../../builder/project/game-limit.ts';
import { newSettings, takingCards, withAnswer } from '../../../builder/project/making.ts';
import { checkSettings, readSettings, writeSettings } from '../../../builder/project/settings.ts';
import { forAll, times } from '../../support/properties.js';

const rowsOf = (count) =>
  times(count, (row) => ({ faces: [{ text: `a${row}` }, { text: `b${row}` }], note: '' }));
const markupOf = (settings, rows = rowsOf(6)) =>
  gameMarkup(embedOf({ settings, rows }, deckOf(rows)));
const change = (settings, making) => withAnswer(settings, answerOf({ making }));
const saved = (settings) => readSettings(writeSettings(settings));

describe('an answer', () => {
  for (const answer of ANSWERS) {
    it(`“${answer.name}” starts with every default, and the boss key only for a page`, () => {
      const settings = saved(newSettings(answer.id));
      assert.equal(answerOf(settings), answer);
      for (const [name, value] of Object.entries(startOf(answer))) {
        if (name !== 'making') assert.equal(settings[name], value, name);
      }
      assert.equal(markupOf(settings).includes('boss-key="off"'), answer.id !== 'page');
      assert.equal(!!settings.series, !!answer.hasSeries);
    });
  }

  it('starts as the game that a link names, where that is one of its own', () => {
    assert.equal(newSettings('lesson', 'memory-quiz').game, 'memory-quiz');
    assert.equal(newSettings('daily', 'memory-quiz').game, 'memory-match');
  });

  it('plays its sample until the author has a card', () => {
    const settings = newSettings('lesson');
    assert.match(markupOf(settings, []), /<td lang="es">el zorro/);
    assert.doesNotMatch(markupOf(settings), /zorro|lang="es"/);
  });

  it('gives way to one that takes cards, when cards arrive', () => {
    assert.equal(takingCards(newSettings('practical')).making, 'lesson');
    const prize = takingCards({ ...newSettings('prize'), game: 'memory-test' });
    assert.deepEqual([prize.making, prize.game], ['prize', 'memory-match']);
  });
});

describe('changing the answer', () => {
  it('leaves the old one’s defaults behind', () => {
    const { series, ...lesson } = change(newSettings('prize'), 'lesson');
    assert.ok(series);
    assert.deepEqual({ ...lesson, series }, { ...newSettings('lesson'), series });
  });

  it('loses no choice on the way back, with a reload at every step', () => {
    const choices = fc.subarray([
      ...[
        ['heading', 'Mine'],
        ['resume', ''],
        ['boss-key', 'off'],
        ['boss-key', 'page'],
      ],
      ...[
        ['accent', '#26221c'],
        ['seed', 'week-1'],
        ['seed', 'daily'],
        ['closing', 'Bye'],
      ],
      ...[
        ['game', 'position-memory'],
        ['game', 'memory-test'],
        ['protocol', 'lab'],
        ['pairs', '18'],
      ],
    ]);
    const trip = fc.array(fc.constantFrom(...ANSWERS.map(({ id }) => id)), { maxLength: 5 });
    forAll([choices, trip], (chosen, answers) => {
      const first = { ...newSettings('page'), series: 'mine', ...Object.fromEntries(chosen) };
      let settings = first;
      for (const making of [...answers, 'page']) settings = saved(change(settings, making));
      assert.deepEqual(settings, first);
    });
  });

  it('takes no script’s address from what a link has set aside', () => {
    const settings = checkSettings({ aside: 'script=https://example.org/x.js&seed=mine' });
    const { script, seed } = change(settings, 'lesson');
    assert.deepEqual([script, seed], ['', 'mine']);
  });
});

describe('closing messages', () => {
  const rewards = {
    'closing-code': 'TEN',
    'closing-bonus-code': 'TWENTY',
    'closing-link': '/shop',
    'closing-loss': 'Next time',
  };
  const conditions = (changes) =>
    closingMessages({ ...newSettings('prize'), ...rewards, ...changes }).map((message) =>
      [message.outcome, message.code, message.stars, message.score, message.link].join(),
    );

  it('go by outcome and stars in Memory Match, whose score is a time', () => {
    assert.deepEqual(conditions({ 'closing-score': '5', 'closing-bonus-score': '9' }), [
      'completed,TEN,,,/shop',
      'completed,TWENTY,3,,/shop',
      'failed,,,,',
    ]);
  });

  for (const game of [{ game: 'memory-test' }, { game: 'position-memory', mode: 'endless' }]) {
    it(`offer no prize without a score in ${Object.values(game).join(' ')}`, () => {
      assert.deepEqual(conditions(game), []);
      assert.deepEqual(conditions({ ...game, making: '' }), []);
      assert.deepEqual(conditions({ ...game, 'closing-score': '5', 'closing-bonus-score': '9' }), [
        'completed,TEN,,5,/shop',
        'completed,TWENTY,,9,/shop',
      ]);
    });
  }

  it('are not left to promise a prize with no code and no link', () => {
    const changes = [
      {},
      { 'closing-code': 'A' },
      { 'closing-link': '/shop' },
      { closing: 'Say “fox” at the till' },
    ];
    assert.deepEqual(
      changes.map((change) => promisesInVain({ ...newSettings('prize'), ...change })),
      [true, false, false, false],
    );
  });

  it('still thank everyone who finishes Memory Test on a page', () => {
    const settings = checkSettings({ game: 'memory-test', closing: 'Thanks' });
    assert.match(markupOf(settings), /data-outcome="completed" dir="auto" hidden>Thanks/);
  });
});

describe('a suggested limit', () => {
  it('is for one day’s board of a schedule', () => {
    const dayOf = (date) => Array(4).fill({ date });
    const settings = newSettings('prize');
    assert.deepEqual(
      withLimit(settings, [...dayOf('2031-03-01'), ...dayOf('2031-03-02')]),
      withLimit(settings, dayOf('')),
    );
  });

  it('follows the number of pairs, until one is typed', () => {
    const settings = newSettings('prize');
    assert.match(markupOf(settings, rowsOf(6)), / move-limit="12"/);
    assert.match(markupOf(settings, rowsOf(10)), / move-limit="22"/);
    assert.match(markupOf({ ...settings, 'move-limit': '9' }), / move-limit="9"/);
    assert.match(markupOf({ ...settings, limit: 'time' }), / time-limit="40"/);
    assert.doesNotMatch(markupOf({ ...settings, limit: '' }), /-limit/);
  });

  it('lets most players win, and not all, on the boards that the builder advises', () => {
    for (const [pairs, sides] of [[6], [7], [8], [6, true], [8, true]]) {
      for (const kind of ['moves', 'time']) {
        const share = shareWithin({ [kind]: suggestedLimit(kind, pairs, sides) }, pairs, sides);
        assert.ok(share > 0.6 && share < 0.9, `${pairs} pairs by ${kind}: ${share}`);
      }
    }
  });

  it('is judged by a crowd that agrees with exact odds', () => {
    assert.equal(shareWithin({ moves: 5 }, 6), 0);
    assert.equal(shareWithin({ moves: 1000 }, 6), 1);
    // Two pairs take two moves only if the first is a lucky one: one in three, or one in two.
    assert.ok(Math.abs(shareWithin({ moves: 2 }, 2) - 1 / 3) < 0.05);
    assert.ok(Math.abs(shareWithin({ moves: 2 }, 2, true) - 1 / 2) < 0.05);
  });
});
