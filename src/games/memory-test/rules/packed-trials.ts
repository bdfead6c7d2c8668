// A lab run's trials as text, short enough for a course platform to keep a whole sitting.
import type { Trial } from './types.js';

const PACKED = /^(\d+)([+-])(\d+),(\d+),(\d+),(\d+)$/;

/** Every item of a lab task is one digit. */
export const packTrials = (trials: Trial[]) =>
  trials
    .map(({ trial, correct, shown, answer, firstResponseMs, responseMs }) => {
      const fields = [shown.join(''), answer.join(''), firstResponseMs, responseMs];
      return `${trial}${correct ? '+' : '-'}${fields.join()}`;
    })
    .join(' ');

export const unpackTrials = (text: string): Trial[] =>
  text.split(' ').flatMap((packed) => {
    const [, trial, mark, shown, answer, firstResponseMs, responseMs] = PACKED.exec(packed) ?? [];
    if (!shown || !answer) return [];
    return {
      trial: Number(trial),
      length: shown.length,
      shown: [...shown].map(Number),
      answer: [...answer].map(Number),
      correct: mark === '+',
      firstResponseMs: Number(firstResponseMs),
      responseMs: Number(responseMs),
    };
  });
