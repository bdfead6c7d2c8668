import type { Deck } from '../../../decks/faces.js';
import type { EventSource, OptionValues, Run, Setup } from '../../../kit-rules.js';
import type { definition } from '../definition.js';
import type { Question } from './answers.js';
import type { Standings } from './schedule.js';
import type { Verdict } from './typing.js';

export interface QuizSetup
  extends Setup, Pick<OptionValues<typeof definition.options>, 'pairs' | 'ask' | 'answer'> {
  deck: Deck;
}

export interface Step extends Question {
  /** `show` teaches a new pair, and takes no answer. */
  kind: 'show' | 'choose' | 'type';
  /** The rows whose faces are offered. */
  choices: number[];
}

export interface Answer {
  pair: number;
  verdict: Verdict;
  /** The typed text, or the chosen row. */
  given: string | number;
  responseMs: number;
}

export interface State extends Run<QuizSetup> {
  /** By the deck's row, with this round's answers. */
  standings: Standings;
  /** The day that the round began. */
  day: number;
  /** The round's pairs, in the order that they are first asked. */
  round: number[];
  /** What is left of the round. The first is on show, since `shownAt`. */
  steps: Step[];
  shownAt: number;
  answers: Answer[];
  /** Whether the step on show has had its answer, which is the last of `answers`. */
  isAnswered: boolean;
}

export type Action =
  | { type: 'start'; day: number }
  | { type: 'choose'; choice: number }
  /** No text gives the question up. */
  | { type: 'type'; text: string }
  | { type: 'next' };

export interface GameAnswerDetail extends EventSource {
  /** The deck's row, from 0. */
  pair: number;
  /** A face's text, or the alt text of a picture or sound. */
  prompt: string;
  expected: string;
  given: string;
  correct: boolean;
  kind: 'choose' | 'type';
  responseMs: number;
}

/** Twice the longest face. */
export const LONGEST_ANSWER = 160;

export const currentAnswer = ({ isAnswered, answers }: State) =>
  isAnswered ? answers.at(-1) : undefined;

/** Only a pair's first answer in a round is given with no help. */
export function firstAnswers({ answers }: State) {
  const seen = new Set<number>();
  return answers.filter(({ pair }) => !seen.has(pair) && seen.add(pair));
}
