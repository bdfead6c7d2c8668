import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { Scorm12API } from 'scorm-again/scorm12';
import { Attempt, timespan } from '../../../integrations/scorm/attempt.ts';
import { Objectives } from '../../../integrations/scorm/objectives.ts';
import { Outbox } from '../../../integrations/scorm/outbox.ts';
import {
  MOST_CHARACTERS,
  MOST_QUIZ_PAIRS,
  pack,
  unpack,
} from '../../../integrations/scorm/suspend-data.ts';
import { idOf } from '../../../integrations/scorm/words.ts';
import { checkDeck, rowsOfProperty } from '../../../src/decks/check.ts';
import { pairIdsOf } from '../../../src/decks/pair-ids.ts';
import { rules as match } from '../../../src/games/memory-match/rules/index.ts';
import { standingsIn, withStanding } from '../../../src/games/memory-quiz/rules/progress.ts';
import { asTree, likeMoodle } from '../../support/moodle-api.js';
import { forAll, times } from '../../support/properties.js';

describe('a pair’s id', () => {
  test('can be read, and tells apart what it cannot spell', () => {
    assert.equal(idOf(['fox', 'el zorro'], 0), 'fox=el_zorro');
    assert.equal(idOf(['owl', 'el búho'], 0), 'owl=el_buho~sew');
    assert.equal(idOf(['собака', '狗'], 6), 'row_7');
    assert.equal(idOf(['1 кошка (f)', 'Да, я!'], 2), 'row_3');
    assert.equal(idOf(['2 + 2', '4'], 0), '2_+_2=4');
    assert.notEqual(idOf(['big', '大'], 0), idOf(['big', '巨大'], 0));
  });

  test('is one that Moodle takes, with room to be sent again', () => {
    const face = fc.string({ unit: 'grapheme', maxLength: 300, size: 'max' });
    forAll([fc.oneof(face, fc.string({ maxLength: 300, size: 'max' })), face], (a, b) =>
      assert.match(idOf([a, b], 0), /^[!-~]{1,254}$/),
    );
  });
});

describe('an attempt on a platform with Moodle’s habits', () => {
  function launch(kept) {
    const log = {};
    const api = likeMoodle(new Scorm12API({ logLevel: 5 }), log, kept);
    const platform = {
      get: api.LMSGetValue,
      set: (name, value) => api.LMSSetValue(name, value) === 'true',
      commit: () => api.LMSCommit() === 'true',
    };
    api.LMSInitialize();
    const outbox = new Outbox(platform, () => !log.isOffline);
    const attempt = new Attempt(platform, outbox, () => 0);
    outbox.commit();
    const record = (grade) => {
      attempt.raise(grade);
      outbox.commit();
      return attempt.isRecorded;
    };
    const objectives = new Objectives(platform, outbox);
    return { api, log, platform, outbox, attempt, objectives, record };
  }
  const standing = ({ saved }) => [saved['cmi.core.lesson_status'], saved['cmi.core.score.raw']];
  const WON = { score: 80, isComplete: true };

  test('keeps the status and the best score of earlier launches', () => {
    const { log, record } = launch({
      'cmi.core.lesson_status': 'passed',
      'cmi.core.score.raw': '90',
    });
    assert.ok(record(WON));
    assert.deepEqual(standing(log), ['passed', '90']);
  });

  test('records a better score in review, and promises nothing in a preview', () => {
    const { log, platform, attempt, record } = launch({
      'cmi.core.lesson_status': 'completed',
      'cmi.core.score.raw': '70',
    });
    assert.ok(record(WON));
    assert.deepEqual(standing(log), ['completed', '80']);
    platform.get = () => 'browse';
    assert.equal(attempt.isRecorded, false);
  });

  test('says so where the platform refuses the score', () => {
    const { platform, record } = launch();
    platform.set = (name) => !name.endsWith('raw');
    assert.equal(record(WON), false);
  });

  test('gets a result that met a failed commit through with the finish alone', () => {
    const { api, log, record } = launch();
    log.trouble = 'error';
    assert.equal(record(WON), false);
    log.trouble = undefined;
    api.LMSFinish();
    assert.deepEqual(standing(log), ['completed', '80']);
  });

  test('repeats a result that was lost without a sign', () => {
    const { log, attempt, record } = launch();
    log.trouble = 'silence';
    record(WON);
    log.trouble = undefined;
    attempt.repeatEarned();
    record({ score: 10, isComplete: false });
    assert.deepEqual(standing(log), ['completed', '80']);
  });

  test('is recorded only when the server has it all, whatever failed on the way', () => {
    const step = fc.record({
      link: fc.constantFrom('up', 'error', 'offline'),
      grade: fc.record({ score: fc.nat(100), isComplete: fc.boolean() }),
      id: fc.constantFrom('a', 'b', 'c'),
    });
    forAll([fc.array(step, { minLength: 1 })], (steps) => {
      const { log, outbox, attempt, objectives, record } = launch();
      const connect = (link) =>
        Object.assign(log, {
          isOffline: link === 'offline',
          trouble: { error: 'error', offline: 'silence' }[link],
        });
      for (const { link, grade, id } of steps) {
        connect(link);
        objectives.report(id, { status: 'passed', score: grade.score });
        outbox.put('cmi.suspend_data', id);
        assert.equal(record(grade), link === 'up');
      }
      connect('up');
      outbox.commit();
      const best = Math.max(...steps.map(({ grade }) => grade.score));
      const status = steps.some(({ grade }) => grade.isComplete) ? 'completed' : 'incomplete';
      const latest = new Map(steps.map(({ id, grade }) => [id, String(grade.score)]));
      const tree = asTree(log.saved);
      assert.deepEqual([...standing(log), attempt.isRecorded], [status, String(best), true]);
      assert.deepEqual(
        tree.objectives,
        [...latest].map(([id, raw]) => ({ id, status: 'passed', score: { raw } })),
      );
      assert.deepEqual([tree.suspend_data, log.errors], [steps.at(-1).id, []]);
    });
  });

  test('finds an objective of an earlier launch by its id', () => {
    const first = launch();
    for (const id of ['a', 'b']) first.objectives.report(id, { status: 'failed', score: 0 });
    first.outbox.commit();
    const { log, outbox, objectives } = launch(first.log.saved);
    assert.deepEqual([objectives.scoreOf('b'), objectives.scoreOf('c')], [0, undefined]);
    for (const id of ['c', 'b']) objectives.report(id, { status: 'passed', score: 5 });
    outbox.commit();
    assert.deepEqual(
      asTree(log.saved).objectives.map(({ id, status }) => `${id} ${status}`),
      ['a failed', 'b passed', 'c passed'],
    );
  });

  test('writes times as SCORM does', () => {
    const times = [0, 59_999.7, 3_723_450, 100 * 3_600_000].map(timespan);
    assert.deepEqual(times, ['0000:00:00.00', '0000:00:59.99', '0001:02:03.45', '0100:00:00.00']);
  });
});

describe('suspend data', () => {
  const itemsOf = (values) =>
    new Map(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]));
  const rows = (count, length) =>
    Array.from({ length: count }, (_, at) => ({ at, text: 'x'.repeat(length) }));
  const lengthsIn = (values) =>
    Object.fromEntries(
      [...unpack(pack(itemsOf(values)))].map(([key, text]) => [key, JSON.parse(text).length]),
    );

  test('gives up history, then the run, before the place in a list', () => {
    const withRun = (length) =>
      lengthsIn({
        'é:memory_test_history': rows(30, 30),
        'é:memory_saved_runs': rows(1, length),
        'é:memory_list_places': rows(1, 1100),
      });
    assert.equal(withRun(1000)['é:memory_test_history'], 30);
    assert.deepEqual(withRun(2850), { 'é:memory_list_places': 1, 'é:memory_saved_runs': 1 });
    assert.deepEqual(withRun(3000), { 'é:memory_list_places': 1, 'é:memory_test_history': 30 });
  });

  test('is ASCII within the limit, and keeps the latest rows unchanged', () => {
    const list = fc.array(fc.string({ unit: 'binary', maxLength: 60 }), {
      size: 'max',
      maxLength: 30,
    });
    const keys = { memory_list_places: list, memory_saved_runs: list, memory_test_history: list };
    const property = fc.property(fc.record(keys), (values) => {
      const packed = pack(itemsOf(values));
      assert.match(packed, new RegExp(`^[ -~]{2,${MOST_CHARACTERS}}$`));
      for (const [key, text] of unpack(packed)) {
        const kept = JSON.parse(text);
        assert.deepEqual(kept, values[key].slice(0, kept.length));
      }
    });
    fc.assert(property, { seed: 12, numRuns: 200 });
  });

  describe('of a long list', () => {
    const deckOf = (count, from = 0) =>
      checkDeck(rowsOfProperty(times(count, (n) => [`a${n + from}`, `b${n + from}`]))).deck;
    const setupOf = (board) => ({ board, seed: null, pace: 'timed', pairCount: 8, players: 1 });
    const ofMatch = (deck) =>
      match.keep({ ...match.deal({ setup: setupOf(deck), entropy: 'x' }), progress: 1 });
    const ofQuiz = (deck) =>
      pairIdsOf(deck).reduce((text, id) => withStanding(text, id, { stage: 4, due: 21_000 }), '');
    const metIn = (kept, deck) => standingsIn(kept, pairIdsOf(deck)).filter(Boolean).length;
    function afterLaunch(...kepts) {
      const key = `${'n'.repeat(100)}:memory_progress`;
      const progress = kepts.map((kept) => ({
        key: 'memory-match/14qkor56pcpfjx',
        at: 1.8e12,
        kept,
      }));
      const items = unpack(pack(itemsOf({ memory_saved_runs: rows(9, 900), [key]: progress })));
      return JSON.parse(items.get(key)).map(({ kept }) => kept);
    }

    test('holds every pair of the longest quiz that is promised, and the latest of a longer one', () => {
      const [promised, longest] = [deckOf(MOST_QUIZ_PAIRS), deckOf(2000)];
      assert.equal(metIn(...afterLaunch(ofQuiz(promised)), promised), MOST_QUIZ_PAIRS);
      const [kept] = afterLaunch(ofQuiz(longest));
      assert.ok(metIn(kept, longest) >= MOST_QUIZ_PAIRS && ofQuiz(longest).startsWith(kept));
    });

    test('holds 600 of Memory Match’s pairs through an edit, and 2,000 by position', () => {
      const [edited] = afterLaunch({ ...ofMatch(deckOf(600)), others: 'x'.repeat(5000) });
      assert.ok(match.takeUp(edited, setupOf(deckOf(600, 1))));
      const longest = deckOf(2000);
      const [kept] = afterLaunch(ofMatch(longest));
      assert.deepEqual(
        match.takeUp(kept, setupOf(longest)),
        match.takeUp(ofMatch(longest), setupOf(longest)),
      );
    });

    test('holds both games’ progress through 300 pairs at once', () => {
      const deck = deckOf(300);
      const [quiz, place] = afterLaunch(ofQuiz(deck), ofMatch(deck));
      assert.deepEqual([metIn(quiz, deck), place.pairs], [300, ofMatch(deck).pairs]);
    });

    test('holds a practical’s latest sittings', () =>
      assert.deepEqual(afterLaunch(rows(9, 1300)), [rows(2, 1300)]));
  });

  test('is empty where the platform has none, or another package’s', () => {
    for (const text of ['', 'null', 'page=3;', '7']) assert.equal(unpack(text).size, 0);
  });
});
