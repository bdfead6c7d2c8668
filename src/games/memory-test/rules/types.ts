import type { EventSource, Pace, Run, Setup } from '../../../kit-rules.js';
import type { ChallengeName } from '../challenges/index.js';
import type { OpenTrial, Protocol, Response } from '../challenges/types.js';

export type Recall = 'forward' | 'backward';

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
  /** Null for a challenge whose items have no order. */
  recall: Recall | null;
  seed: string | null;
  /** Only with `tasks`. */
  participant?: string;
  attempt?: number;
}

export interface TestSetup extends Setup {
  /** Null for the list of challenges. */
  challenge: ChallengeName | null;
  pace: Pace;
  recall: Recall;
  protocol: Protocol;
  // A task of a sitting has the rest. None of it tells who the participant is.
  /** Differs between any two deals, so that each replaces the last. */
  sittingDeal?: number;
  tasksBefore?: number;
  taskCount?: number;
  /** What an earlier visit left of this task: its packed trials, and the next one's showings. */
  earlierTrials?: string;
  earlierInterruptions?: number;
}

export interface State extends Run<TestSetup>, OpenTrial {
  phase: 'home' | 'ready' | 'showing' | 'recall' | 'between' | 'over';
  /** How often a pause has interrupted this trial's showing. */
  interruptions: number;
  /** The items that are on show. */
  lit: number[];
  /** The step of the showing, and when it ends. Null where the player ends it. */
  beat: number;
  beatUntil: number | null;
  /** When answering opened. */
  openedAt: number;
  trials: Trial[];
}

export type Action = { type: 'start' | 'next' | 'beat' | 'hide' | 'replay' | 'pause' } | Response;
