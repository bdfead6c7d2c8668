import { range } from '../../../../kit-rules.js';
import { ONE_A_SECOND, oneByOne } from '../one-by-one.js';
import type { Challenge } from '../types.js';
import { strings } from './strings.js';

/** The zeros of ASCII, Arabic-Indic, Persian, Devanagari and full-width digits. */
const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0xff10];

/** The digits in a typed text, without all the rest. */
export const digitsOf = (text: string) =>
  [...text].flatMap((character) =>
    ZEROS.map((zero) => character.charCodeAt(0) - zero).filter((digit) => digit >= 0 && digit <= 9),
  );

export const rules = {
  name: strings['test.number-span'],
  strings,
  unit: 'digits',
  isOrdered: true,
  shortest: 3,
  longestInLab: 16,
  draw: (length, random) => range(length).map(() => random(10)),
  showing: (digits, protocol) =>
    protocol === 'lab'
      ? oneByOne(digits, ONE_A_SECOND)
      : [{ lit: digits, ms: 1000 + 700 * digits.length }],
  respond({ respondedAt }, response) {
    if (response.type === 'begin-typing' && respondedAt === null) return { answer: [] };
    const answer = response.type === 'submit' ? digitsOf(response.text ?? '') : [];
    return answer.length ? { answer, isFinal: true } : undefined;
  },
} satisfies Challenge;
