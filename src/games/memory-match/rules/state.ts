import type { Deck, Face } from '../../../decks/faces.js';
import type { Grid, Pace, Run, Setup, Shape } from '../../../kit-rules.js';
import type { Needs } from './layout.js';
import type { Place } from './place.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface MatchSetup extends Setup {
  pace: Pace;
  /** A standard board, or the page's own deck. */
  board: Difficulty | Deck;
  /** How many pairs to deal from the page's own deck. */
  pairCount: number;
  sides: boolean;
  players: number;
  /** A daily puzzle is one deal, however long its deck. */
  isDaily: boolean;
  /** With an archive: the days since this deck's first, by which a long one is gone through. */
  dayInList?: number;
  /** In seconds, and in moves. Undefined for none, as in the runs that were saved before there were any. */
  timeLimit?: number;
  moveLimit?: number;
}

/** A built-in shape, or a face of the page's own deck. */
export type CardFace = Face & { shape?: Shape };
export type Pair = [CardFace, CardFace];

export interface Card {
  pair: number;
  face: CardFace;
}

export interface Table {
  pairs: Pair[];
  /** Each pair's number in the page's own deck. */
  origins: number[];
  cards: Card[];
  grid: Grid;
  needs: Needs;
  /** With the page's own deck: as this run began, its own deal counted. */
  place: Place | null;
}

export type Outcome = 'match' | 'miss' | 'slip';

export interface State extends Run<MatchSetup>, Table {
  /** The one or two cards that are face up and not yet matched. */
  up: number[];
  /** In the order in which they were found. */
  matched: number[];
  /** When the two cards that are up resolve. The board is locked until then. */
  lockedUntil: number | null;
  waitingSince: number | null;
  seen: number[];
  /** How each move went. */
  outcomes: Outcome[];
  slippedPairs: number[];
  /** The player whose move it is, from 0. */
  turn: number;
  /** Who found each pair, in order. */
  finders: number[];
  /** Whether the time has run low: `now` until the next card, which is when it is said. */
  hurry: 'not yet' | 'now' | 'since';
  /** The limit that ended the run. */
  lostTo: 'time' | 'moves' | null;
}

/** The first card fixes the columns that a game chose for its box. */
export type Action =
  { type: 'flip'; card: number; columns?: number } | { type: 'resolve' | 'hurry' | 'expire' };

export const deckOf = ({ board }: MatchSetup) => (typeof board === 'string' ? undefined : board);

export const isMatch = ({ up, cards }: State) =>
  up.length === 2 && cards[up[0]!]!.pair === cards[up[1]!]!.pair;

export const isGroupPlay = ({ setup }: State) => setup.players > 1;

export const slipsOf = ({ outcomes }: State) => outcomes.filter((move) => move === 'slip').length;

export const pairsFoundBy = ({ finders }: State, player: number) =>
  finders.filter((finder) => finder === player).length;

/** With `sides`: which half of the board a card lies in. */
export const halfOf = ({ setup, pairs }: State, card: number) =>
  setup.sides ? (card < pairs.length ? 'first' : 'second') : undefined;

/** Whether a card lies in the half from which this move has already taken one. */
export const isInSameHalf = (state: State, card: number) =>
  !!state.setup.sides &&
  state.up.length === 1 &&
  halfOf(state, card) === halfOf(state, state.up[0]!);

export const noteOf = ({ setup, origins }: State, pair: number) =>
  deckOf(setup)?.notes[origins[pair]!] ?? '';

/** The note of the pair that was found last. */
export const latestNote = (state: State) =>
  state.matched.length ? noteOf(state, state.cards[state.matched.at(-1)!]!.pair) : '';
