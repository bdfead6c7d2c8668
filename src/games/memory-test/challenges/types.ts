import type { Random } from '../../../kit-rules.js';

export type Protocol = 'game' | 'lab';

export type Response =
  | { type: 'choose'; item: number }
  | { type: 'submit'; text?: string }
  /** The first key of an answer that is not yet submitted. */
  | { type: 'begin-typing' };

/** The trial that is being answered. */
export interface OpenTrial {
  /** Its digits, pads, squares or blocks. */
  items: number[];
  answer: number[];
  /** When the player began to answer. */
  respondedAt: number | null;
}

/** A step of a showing. */
export interface Beat {
  lit: number[];
  ms: number;
}

/** What sets one challenge's play apart from the others'. */
export interface Challenge {
  /** In English, for forms. */
  name: string;
  /** Its messages, in English. */
  strings: object;
  /** What its score counts, which is also a message's key. */
  unit: 'digits' | 'steps' | 'squares' | 'blocks';
  /** Whether its items have an order, and so can be recalled backward. */
  isOrdered: boolean;
  /** How many items the first trial has, and the most that any has. */
  shortest: number;
  longest?: number;
  /** For a challenge that has a lab procedure: the length after which that stops. */
  longestInLab?: number;
  /** Whether each round repeats the last one's items and adds to them. */
  grows?: boolean;
  /** Whether a game ends at the first wrong item, before the answer is whole. */
  judgesEachItem?: boolean;
  draw(length: number, random: Random): number[];
  showing(items: number[], protocol: Protocol): Beat[];
  /** The answer after a response, and whether it is now handed in. Undefined for an illegal one. */
  respond(
    trial: OpenTrial,
    response: Response,
  ): { answer: number[]; isFinal?: boolean } | undefined;
}
