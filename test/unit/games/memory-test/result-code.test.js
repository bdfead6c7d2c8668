import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  findResultCodes,
  isParticipantCode,
  resultCode,
  seriesTagOf,
} from '../../../../src/games/memory-test/practical/result-code.ts';
import { TASK_NAMES } from '../../../../src/games/memory-test/practical/tasks.ts';
import { forAll } from '../../../support/properties.js';

const RESULT = {
  participant: 'P007',
  attempt: 1,
  seriesTag: seriesTagOf('PSY101'),
  scores: {
    'number-span': { span: 7, correctTrials: 9 },
    corsi: { span: 5, correctTrials: 7 },
    'number-span-backward': { span: 16, correctTrials: 28 },
    'corsi-backward': { span: 0, correctTrials: 0 },
  },
};
const CODE = 'MT-P007-W28P239B79JW22T2LNZ';

const score = fc.record({ span: fc.nat(16), correctTrials: fc.nat(28) });
const results = fc.record({
  participant: fc
    .string({ unit: fc.constantFrom(...'MTab09-._éЖ学'), minLength: 1, maxLength: 20 })
    .filter(isParticipantCode),
  attempt: fc.integer({ min: 1, max: 1000 }),
  seriesTag: fc.string().map(seriesTagOf),
  scores: fc.dictionary(fc.constantFrom(...TASK_NAMES), score),
});

test('a code keeps its form, and has 40 characters with a participant of 17', () => {
  assert.equal(resultCode(RESULT), CODE);
  assert.equal(resultCode({ ...RESULT, participant: 'x'.repeat(17) }).length, 40);
});

test('any result comes back from the middle of any text', () => {
  forAll([results, fc.constantFrom('', ' ', '"', '**', '. ', 'です', '\t')], (result, around) => {
    const found = findResultCodes(`10:15 Ann: ${around}${resultCode(result)}${around}`);
    assert.equal(JSON.stringify(found.damaged), '[]');
    assert.deepEqual(found.results, [structuredClone(result)]);
  });
});

test('lower case, typographic dashes and codes that run together still read', () => {
  const text = `${CODE.toLowerCase()} ${CODE.replaceAll('-', '–')}${CODE}`;
  assert.deepEqual(findResultCodes(text), {
    results: [{ ...RESULT, participant: 'p007' }, RESULT, RESULT],
    damaged: [],
  });
});

test('every wrong, missing or swapped character is caught, and the code is named', () => {
  const typos = [...CODE].flatMap((_, at) => [
    ...[...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((key) => [...CODE].with(at, key).join('')),
    CODE.slice(0, at) + CODE.slice(at + 1),
    CODE.slice(0, at) + (CODE[at + 1] ?? '') + CODE[at] + CODE.slice(at + 2),
  ]);
  for (const typo of typos.filter((typo) => typo !== CODE)) {
    assert.deepEqual(findResultCodes(`mine is ${typo} thanks`), { results: [], damaged: [typo] });
  }
});

test('ordinary words are not taken for damaged codes', () => {
  const chat = 'See MT-2, the well-known state-of-the-art paper at 2027-03-04, or smt-a-b.';
  assert.deepEqual(findResultCodes(chat), { results: [], damaged: [] });
});

test('a participant code has no space, and cannot start a formula', () => {
  for (const code of ['007', 'p-7', 'MÜ05', '学生12']) assert.ok(isParticipantCode(code), code);
  for (const code of ['', 'Ann Lee', '=1+1', '-7', 'a,b', '<b>', 'x'.repeat(21)]) {
    assert.ok(!isParticipantCode(code), code);
  }
});
