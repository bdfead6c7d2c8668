import type { Run, Stars } from '../core/game.js';

export type RunEventType =
  'game-view' | 'game-start' | 'game-progress' | 'game-mistake' | 'game-end';

/** The keys that every event has, though only some games fill them in. */
export interface GameFields {
  pace: 'timed' | 'self' | null;
  recall: 'forward' | 'backward' | null;
  protocol: 'game' | 'lab' | null;
  moves: number | null;
  slips: number | null;
  deckDone: number | null;
}

export const NO_FIELDS: GameFields = {
  pace: null,
  recall: null,
  protocol: null,
  moves: null,
  slips: null,
  deckDone: null,
};

/** Which game an event is from. */
export interface EventSource {
  game: string;
  elementId: string | null;
  series: string | null;
}

/** Every key is present every time, and null where it does not apply. */
export interface GameEventDetail extends EventSource, GameFields {
  variant: string | null;
  seed: string | null;
  standard: boolean;
  outcome: 'completed' | 'failed' | 'abandoned' | null;
  score: number | null;
  unit: string | null;
  progress: number;
  mistakes: number;
  durationMs: number | null;
  best: number | null;
  newBest: boolean;
  stars: Stars | null;
  streak: number | null;
  practice: boolean | null;
  try: number | null;
  /** At a finished run's end: its deal and moves, for `memory-games/replay`. */
  run: string | null;
}

export interface GameErrorDetail {
  game: string;
  code: 'deck-too-small' | 'deck-too-large' | 'deck-row' | 'deck-date' | 'storage';
  message: string;
}

export interface GameShareDetail {
  game: string;
  elementId: string | null;
  /** A listener may rewrite it. */
  text: string;
}

export type EventDetails = Record<RunEventType, GameEventDetail> & {
  'game-cover': null;
  'game-uncover': null;
  'game-error': GameErrorDetail;
  'game-share': GameShareDetail;
};

type SharedEventMap = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

export type GameEventMap = MemoryGamesEventMap;

declare global {
  /* eslint-disable @typescript-eslint/no-empty-object-type -- only interfaces merge */
  /** A game that has an event of its own declares it here. */
  interface MemoryGamesEventMap extends SharedEventMap {}
  interface HTMLElementEventMap extends MemoryGamesEventMap {}
  interface DocumentEventMap extends MemoryGamesEventMap {}
  /* eslint-enable @typescript-eslint/no-empty-object-type */
}

/** The events of one action, in order. */
export function eventsBetween(before: Run, after: Run) {
  const events: RunEventType[] = [];
  if (before.startedAt === null && after.startedAt !== null) events.push('game-start');
  if (after.progress > before.progress) events.push('game-progress');
  if (after.mistakes > before.mistakes) events.push('game-mistake');
  if (before.endedAt === null && after.endedAt !== null) events.push('game-end');
  return events;
}
