import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { checkDeck, rowsOfProperty } from '../../../../src/decks/check.ts';
import { rules } from '../../../../src/games/memory-quiz/rules/index.ts';
import { tally } from '../../../../src/games/memory-quiz/rules/schedule.ts';
import { forAll, times } from '../../../support/properties.js';

const MONDAY = 20_822;
const rowsOf = (count) => times(count, (row) => [`word ${row}`, `palabra ${row}`]);
const deckOf = (rows) => checkDeck(rowsOfProperty(rows), true).deck;

/** A pupil whose progress lasts from round to round. `reply(step)` is `right`, `wrong` or a text. */
function pupil(rows, options = {}) {
  const self = {
    deck: deckOf(rows),
    stored: undefined,
    deal() {
      const setup = {
        seed: null,
        pairs: 10,
        ask: 'first',
        answer: 'auto',
        ...options,
        deck: self.deck,
      };
      return rules.deal({ setup, entropy: 'x', carried: self.stored });
    },
    tally: (day) => tally(self.deal().standings, day),
    round(day, reply = () => 'right') {
      let state = self.deal();
      const steps = [];
      const act = (action) => (state = rules.reduce(state, { ...action, at: steps.length }));
      act({ type: 'start', day });
      while (state.endedAt === null) {
        const [step] = state.steps;
        steps.push(step);
        const given = step.kind === 'show' ? undefined : reply(step);
        const texts = { right: self.deck.pairs[step.pair][step.side].text, wrong: '' };
        const choice = step.choices.findIndex((row) => (row === step.pair) === (given === 'right'));
        if (step.kind === 'type') act({ type: 'type', text: texts[given] ?? given });
        if (step.kind === 'choose') act({ type: 'choose', choice });
        self.stored = rules.keep(state, self.stored);
        act({ type: 'next' });
      }
      const kindsOf = (pair) => steps.filter((step) => step.pair === pair).map(({ kind }) => kind);
      return { state, steps, kindsOf, report: rules.report(state) };
    },
  };
  return self;
}
const missing =
  (...pairs) =>
  ({ pair }) =>
    pairs.includes(pair) ? 'wrong' : 'right';
const sorted = (rows) => rows.toSorted((a, b) => a - b);

describe('a round', () => {
  test('shows a new pair, has it chosen, and has it typed in the next round, when it is known', () => {
    const ana = pupil(rowsOf(24));
    const first = ana.round(MONDAY);
    assert.deepEqual(first.kindsOf(0), ['show', 'choose']);
    assert.deepEqual(
      [first.report.score, first.report.stars, first.report.fields.deckDone],
      [10, 3, 0],
    );
    const second = ana.round(MONDAY);
    assert.deepEqual(sorted(second.state.round), sorted(first.state.round));
    assert.deepEqual([second.kindsOf(0), second.report.fields.deckDone], [['type'], 10 / 24]);
  });

  test('asks a missed pair again, at most twice, and that answer earns nothing', () => {
    const ana = pupil(rowsOf(5));
    assert.deepEqual(ana.round(MONDAY, missing(1)).kindsOf(1), [
      'show',
      'choose',
      'choose',
      'choose',
    ]);
    const replies = ['wrong', 'right'];
    const { kindsOf, report } = ana.round(MONDAY, ({ pair }) =>
      pair === 1 ? replies.shift() : 'right',
    );
    assert.deepEqual(
      [kindsOf(1), report.score, report.fields.deckDone],
      [['type', 'type'], 4, 0.8],
    );
  });

  test('never has a picture or a sound typed', () => {
    const rows = [
      ['fox', { src: 'fox.png', alt: 'a fox' }],
      ['owl', { audio: 'owl.mp3' }],
      ['bee', 'abeja'],
    ];
    const { kindsOf } = pupil(rows, { answer: 'type' }).round(MONDAY);
    assert.deepEqual(
      [0, 1, 2].map((pair) => kindsOf(pair)[1]),
      ['choose', 'choose', 'type'],
    );
  });

  test('asks for the side that `ask` names', () => {
    const sides = (ask) =>
      sorted([
        ...new Set(
          pupil(rowsOf(10), { ask })
            .round(MONDAY)
            .steps.map(({ side }) => side),
        ),
      ]);
    assert.deepEqual(['first', 'second', 'both'].map(sides), [[1], [0], [0, 1]]);
  });

  test('takes any actions, tells of each answer once, and leaves illegal ones alone', () => {
    const action = fc.oneof(
      fc.constantFrom(
        { type: 'next' },
        { type: 'pause' },
        { type: 'start', day: MONDAY },
        { type: 'start', day: 'x' },
      ),
      fc.record({ type: fc.constant('choose'), choice: fc.constantFrom(0, 1, 2, 4, -1, 0.5, '0') }),
      fc.record({
        type: fc.constant('type'),
        text: fc.constantFrom('palabra 0', 'palabra 1', '', 7, 'x'.repeat(161)),
      }),
    );
    forAll(
      [fc.array(action, { maxLength: 150, size: 'max' }), fc.constantFrom('choose', 'type')],
      (actions, answer) => {
        let state = pupil(rowsOf(3), { answer }).deal();
        const told = [];
        for (const [at, action] of actions.entries()) {
          const after = rules.reduce(state, { ...action, at });
          if (action.type === 'pause' || state.endedAt !== null) assert.equal(after, state);
          told.push(...rules.events(state, after).map(([, detail]) => detail));
          state = after;
        }
        assert.equal(told.length, state.progress + state.mistakes);
        assert.equal(told.filter(({ correct }) => correct).length, state.progress);
        for (const { correct, given, expected } of told) assert.equal(correct, given === expected);
        assert.equal(
          rules.report(state).fields.deckDone,
          0,
          'Nothing is known in the round that taught it.',
        );
      },
    );
  });
});

describe('over weeks', () => {
  function knowing(count, options) {
    const ana = pupil(rowsOf(count), options);
    ana.round(MONDAY);
    ana.round(MONDAY);
    return ana;
  }

  test('a known pair is due after 1, 3, 7 and 21 days, and then every 21', () => {
    const ana = knowing(4);
    let day = MONDAY;
    for (const wait of [1, 3, 7, 21, 21]) {
      assert.deepEqual(ana.tally(day), { known: 4, due: 0, fresh: 0, nextDueIn: wait });
      ana.round(day + wait - 1);
      day += wait;
      assert.equal(ana.tally(day).due, 4, 'Practice put nothing off.');
      ana.round(day);
    }
  });

  test('a miss sends a pair back, and a near miss only leaves it due', () => {
    const ana = knowing(4);
    ana.round(MONDAY + 1, ({ pair }) => ['wrong', 'pálabra 1'][pair] ?? 'right');
    assert.deepEqual(ana.tally(MONDAY + 1), { known: 3, due: 2, fresh: 0, nextDueIn: undefined });
  });

  test('after a week, what is due comes before anything new', () => {
    const ana = pupil(rowsOf(20), { pairs: 10 });
    ana.round(MONDAY);
    ana.round(MONDAY, missing(0, 1, 2, 3));
    ana.round(MONDAY);
    const { steps } = ana.round(MONDAY + 7);
    assert.ok(steps.every(({ kind }) => kind === 'type'));
    assert.ok([10, 11, 12, 13, 14, 15].every((pair) => steps.some((step) => step.pair === pair)));
    assert.deepEqual(
      ana
        .round(MONDAY + 7)
        .steps.map(({ kind }) => kind)
        .slice(0, 7),
      [...Array(6).fill('type'), 'show'],
    );
  });

  test('a date from a wrong clock hides nothing', () => {
    const ana = pupil(rowsOf(4));
    ana.round(MONDAY + 900);
    ana.round(MONDAY + 900);
    assert.equal(ana.tally(MONDAY).due, 4);
  });

  test('progress stays with each pair through edits, and comes back with one that was cut', () => {
    const ana = knowing(6);
    const [mended, cut, ...others] = rowsOf(6);
    ana.deck = deckOf([...others.reverse(), [mended[0], 'palábra 0'], ['new', 'nuevo']]);
    assert.deepEqual(ana.tally(MONDAY), { known: 4, due: 0, fresh: 2, nextDueIn: 1 });
    ana.round(MONDAY);
    ana.deck = deckOf([cut, ...others]);
    assert.equal(ana.tally(MONDAY).known, 5);
  });

  test('progress outlasts a swap of the columns', () => {
    const ana = knowing(6);
    ana.deck = deckOf(rowsOf(6).map((row) => row.toReversed()));
    assert.equal(ana.tally(MONDAY).known, 6);
  });

  test('whoever plays on knows every pair but those that they always miss', () => {
    const arbitraries = [
      fc.integer({ min: 4, max: 30 }),
      fc.integer({ min: 4, max: 12 }),
      fc.subarray([0, 2, 3]),
      fc.nat(3),
    ];
    forAll(
      arbitraries,
      (count, pairs, misses, daysApart) => {
        const ana = pupil(rowsOf(count), { pairs });
        for (let round = 0; round < 2 * count; round++) {
          const { state } = ana.round(MONDAY + Math.min(round, 2) * daysApart, missing(...misses));
          assert.ok(state.round.length <= pairs);
        }
        for (let round = 0; round < count; round++)
          ana.round(MONDAY + 2 * daysApart, missing(...misses));
        assert.equal(ana.tally(MONDAY + 2 * daysApart).known, count - misses.length);
      },
      25,
    );
  });

  test('damaged progress opens as none, or in part', () => {
    forAll([fc.oneof(fc.jsonValue(), fc.string({ maxLength: 40 }))], (stored) => {
      const ana = Object.assign(pupil(rowsOf(3)), { stored });
      ana.round(MONDAY);
      assert.equal(ana.round(MONDAY).report.fields.deckDone, 1);
    });
  });

  test('opens progress as format 3 first stored it', () => {
    const ana = Object.assign(pupil(rowsOf(3)), { stored: 'xFTCJ8E1gGu-F8E1egqRq8E1' });
    assert.deepEqual(ana.tally(MONDAY), { known: 3, due: 0, fresh: 0, nextDueIn: 1 });
  });
});
