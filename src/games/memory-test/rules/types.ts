import type { EventSource, Pace, Random, Run, Setup } from '../../../kit-rules.js';
import type { ChallengeName } from '../challenges/definitions.js';

export type Recall = 'forward' | 'backward';
export type Protocol = 'game' | 'lab';

/** One judged answer. Both times run from when answering opened. */
export interface Trial {
  /** Counted from 1. Practice is 0. */
  trial: number;
  length: number;
  shown: number[];
  answer: number[];
  correct: boolean;
  firstResponseMs: number;
  responseMs: number;
}

export interface GameTrialDetail extends EventSource, Trial {
  variant: ChallengeName;
  protocol: Protocol;
}

export interface TestSetup extends Setup {
  /** Null for the list of challenges. */
  challenge: ChallengeName | null;
  pace: Pace;
  recall: Recall;
  protocol: Protocol;
}

export interface State extends Run<TestSetup> {
  phase: 'home' | 'ready' | 'showing' | 'recall' | 'between' | 'over';
  /** How often a pause has interrupted this trial's showing. */
  interruptions: number;
  /** This trial's digits, pads, squares or blocks, and those of them that are on show. */
  items: number[];
  lit: number[];
  /** The step of the showing, and when it ends. Null where the player ends it. */
  beat: number;
  beatUntil: number | null;
  answer: number[];
  /** When answering opened, and when the player began to answer. */
  openedAt: number;
  respondedAt: number | null;
  trials: Trial[];
}

export type Response =
  | { type: 'choose'; item: number }
  | { type: 'submit'; text?: string }
  /** The first key of an answer that is not yet submitted. */
  | { type: 'begin-typing' };

export type Action = { type: 'start' | 'next' | 'beat' | 'hide' | 'replay' } | Response;

/** A step of a showing. */
export interface Beat {
  lit: number[];
  ms: number;
}

/** What sets one challenge's play apart from the others'. */
export interface ChallengeRules {
  /** How many items the first trial has, and the most that any has. */
  shortest: number;
  longest?: number;
  /** Whether each round repeats the last one's items and adds to them. */
  grows?: boolean;
  /** Whether a game ends at the first wrong item, before the answer is whole. */
  judgesEachItem?: boolean;
  draw(length: number, random: Random): number[];
  showing(items: number[], protocol: Protocol): Beat[];
  /** The answer after a response, and whether it is now handed in. Undefined for an illegal one. */
  respond(state: State, response: Response): { answer: number[]; isFinal?: boolean } | undefined;
}
