import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gradeOf } from '../../../src/core/game.ts';
import { checkDeck, rowsOfProperty } from '../../../src/decks/check.ts';
import { rules as match } from '../../../src/games/memory-match/rules/index.ts';
import { rules as spans } from '../../../src/games/memory-test/rules/index.ts';
import { rules as position } from '../../../src/games/position-memory/rules/index.ts';
import { times } from '../../support/properties.js';

const deckOf = (count) => checkDeck(rowsOfProperty(times(count, (n) => [`a${n}`, `b${n}`]))).deck;
const OVER = { startedAt: 0, endedAt: 90_000 };

/** The grade of a fresh deal with some of its state changed. */
function graded(rules, setup, change) {
  const dealt = rules.deal({ setup: { seed: null, pace: 'timed', ...setup }, entropy: 'x' });
  const state = { ...dealt, ...(typeof change === 'function' ? change(dealt) : change) };
  const grade = gradeOf(state, rules.report(state));
  return grade && [grade.score, grade.isComplete];
}

/** So many pairs are found, with a slip on some of them. */
const found =
  (progress, slips, more) =>
  ({ cards }) => ({
    progress,
    matched: [...cards.keys()].filter((card) => cards[card].pair < progress),
    outcomes: [...times(slips, () => 'slip'), ...times(progress, () => 'match')],
    slippedPairs: times(slips, (pair) => pair),
    ...more,
  });

test('Memory Match is marked for slips on one board, and pair by pair on a list', () => {
  const board = (board, more) => ({ board, pairCount: 8, players: 1, ...more });
  assert.deepEqual(graded(match, board('easy'), found(8, 2, OVER)), [80, true]);
  assert.deepEqual(graded(match, board('easy'), found(7, 0)), undefined);
  assert.deepEqual(graded(match, board(deckOf(24)), found(7, 0)), [29, false]);
  assert.deepEqual(graded(match, board(deckOf(24)), found(8, 2, OVER)), [25, false]);
  assert.deepEqual(graded(match, board(deckOf(8)), found(8, 2, OVER)), [75, true]);
  const daily = board(deckOf(80), { seed: '2027-01-15', isDaily: true });
  assert.deepEqual(graded(match, daily, found(8, 2, OVER)), [80, true]);
});

test('Position Memory is marked for its rounds', () => {
  const after = (mode, progress, phase) => graded(position, { mode }, { ...OVER, progress, phase });
  assert.deepEqual(after('classic', 5, 'completed'), [100, true]);
  assert.deepEqual(after('classic', 3, 'failed'), [60, false]);
  assert.deepEqual(after('endless', 4, 'failed'), [40, true]);
  assert.deepEqual(after('endless', 14, 'failed'), [100, true]);
});

test('Memory Test is marked for its span, and a sitting for the tasks that are done', () => {
  const task = { challenge: 'number-span', recall: 'forward', protocol: 'game' };
  const seven = { ...OVER, progress: 1, trials: [{ trial: 1, length: 7, correct: true }] };
  assert.deepEqual(graded(spans, task, seven), [70, true]);
  assert.deepEqual(graded(spans, task, OVER), [0, false]);
  const sitting = (tasksBefore) => ({ ...task, protocol: 'lab', taskCount: 4, tasksBefore });
  assert.deepEqual(graded(spans, sitting(0), seven), [25, false]);
  assert.deepEqual(graded(spans, sitting(3), OVER), [100, true]);
});

test('only a run that lacks nothing has full marks, as has any win of a game with no grade', () => {
  const run = { ...OVER, progress: 1 };
  assert.deepEqual(gradeOf(run, { grade: 0.9995, isUnfinished: true }), {
    score: 99,
    isComplete: false,
  });
  assert.deepEqual(gradeOf(run, {}), { score: 100, isComplete: true });
  assert.deepEqual(gradeOf(run, { failed: true }), { score: 0, isComplete: false });
});
