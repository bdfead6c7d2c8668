import { pairIdsOf } from '../../../decks/pair-ids.js';
import { duration, isIndex, newRun, type Rules, type Stamped } from '../../../kit-rules.js';
import { definition } from '../definition.js';
import { dealDeck, dealShapes } from './deal.js';
import { gradeOf } from './grade.js';
import { gridOf, MOST_COLUMNS_IN_BOX } from './layout.js';
import { keep, takeUp } from './learned.js';
import { limitTimer, movesLeft, withLimits } from './limits.js';
import { carry, isList, shareDone, standingsOf } from './list.js';
import { deckOf, isGroupPlay, isInSameHalf, isMatch, latestNote, slipsOf } from './state.js';
import type { Action, State } from './state.js';

export const FLIP_MS = 250;
const MATCH_MS = 300;
const WRONG_PAIR_MS = FLIP_MS + 1000;

type Flip = Stamped<Extract<Action, { type: 'flip' }>>;

function start(state: State, { at, columns = 0 }: Flip): State {
  const shape = { cards: state.cards.length, sides: state.setup.sides };
  const isChosen = columns > 0 && isIndex(columns, MOST_COLUMNS_IN_BOX + 1);
  return { ...state, startedAt: at, grid: isChosen ? gridOf(shape, columns) : state.grid };
}

function flip(state: State, action: Flip): State {
  const { card, at } = action;
  // In untimed play a wrong pair stays up until the next move begins, which may be with either.
  const up = state.up.length === 2 ? [] : state.up;
  if (
    state.lockedUntil !== null ||
    !isIndex(card, state.cards.length) ||
    up.includes(card) ||
    state.matched.includes(card) ||
    isInSameHalf(state, card)
  ) {
    return state;
  }
  const started = state.startedAt === null ? start(state, action) : state;
  const next: State = {
    ...started,
    up: [...up, card],
    startedAt: started.startedAt! + (at - (state.waitingSince ?? at)),
    hurry: state.hurry === 'now' ? 'since' : state.hurry,
    waitingSince: null,
  };
  return next.up.length === 2 ? judgeMove(next, at) : next;
}

function judgeMove(state: State, at: number): State {
  const { cards, seen, up, outcomes, setup } = state;
  const moved = { ...state, seen: [...new Set([...seen, ...up])] };
  if (isMatch(state)) {
    return { ...moved, outcomes: [...outcomes, 'match'], lockedUntil: at + MATCH_MS };
  }

  const [first, second] = up as [number, number];
  const partner = cards.findIndex(
    ({ pair }, card) => card !== first && pair === cards[first]!.pair,
  );
  const forgotten = [partner, second].filter((card) => seen.includes(card));
  return {
    ...moved,
    lockedUntil: setup.pace === 'self' && movesLeft(state) > 1 ? null : at + WRONG_PAIR_MS,
    mistakes: state.mistakes + 1,
    outcomes: [...outcomes, forgotten.length ? 'slip' : 'miss'],
    slippedPairs: [
      ...new Set([...state.slippedPairs, ...forgotten.map((card) => cards[card]!.pair)]),
    ],
    turn: isGroupPlay(state) ? (state.turn + 1) % setup.players : 0,
  };
}

function settle(state: State): State {
  const { lockedUntil, up, cards } = state;
  const next = {
    ...state,
    matched: [...state.matched, ...up],
    up: [],
    lockedUntil: null,
    progress: state.progress + 1,
    finders: [...state.finders, state.turn],
  };
  if (next.matched.length === cards.length) return { ...next, endedAt: lockedUntil };
  const limited = withLimits(next, lockedUntil!);
  if (limited.lostTo) return limited;
  // Time stands still while a note is read, which is until the next card.
  return latestNote(next) ? { ...next, waitingSince: lockedUntil } : next;
}

function starsOf(state: State) {
  const [slips, pairs] = [slipsOf(state), state.pairs.length];
  return slips <= pairs / 4 ? 3 : slips <= pairs ? 2 : 1;
}

export const rules: Rules<State, Action> = {
  game: definition,
  carry,
  keep,
  takeUp,

  deal(given) {
    const run = newRun(given);
    const { setup, source } = run;
    const table =
      typeof setup.board === 'string'
        ? dealShapes(setup.board, setup, source)
        : dealDeck(setup.board, setup, source, given.carried);
    return {
      ...run,
      ...table,
      up: [],
      matched: [],
      lockedUntil: null,
      waitingSince: null,
      seen: [],
      outcomes: [],
      slippedPairs: [],
      turn: standingsOf(table.place, setup.players).opener,
      finders: [],
      hurry: 'not yet',
      lostTo: null,
    };
  },

  reduce(state, action) {
    if (state.endedAt !== null) return state;
    const { type, at } = action;
    if (type === 'pause') return state;
    const isDue = at >= (state.lockedUntil ?? Infinity);
    if (isMatch(state)) return type === 'resolve' && isDue ? settle(state) : state;
    // A timer can be late, and no move may slip in before it.
    const timed = withLimits(state, at);
    if (timed.lostTo) return timed;
    if (action.type === 'flip') return flip(state, action);
    if (type === 'resolve' && isDue) return withLimits({ ...state, up: [], lockedUntil: null }, at);
    const hurries =
      type === 'hurry' && state.hurry === 'not yet' && at >= (limitTimer(state)?.at ?? Infinity);
    return hurries ? { ...state, hurry: 'now' } : state;
  },

  timer(state) {
    const { lockedUntil, endedAt } = state;
    const limit = endedAt === null ? limitTimer(state) : undefined;
    const resolvesFirst = lockedUntil !== null && lockedUntil <= (limit?.at ?? Infinity);
    return resolvesFirst ? { at: lockedUntil, action: { type: 'resolve' } } : limit;
  },

  optionsOf: ({ board, pairCount, ...others }) =>
    typeof board === 'string' ? { difficulty: board, ...others } : { pairs: pairCount, ...others },

  report(state) {
    const { setup, endedAt, lostTo } = state;
    const { board, seed, pace, sides, timeLimit, moveLimit } = setup;
    const isWon = endedAt !== null && !lostTo;
    const deck = deckOf(setup);
    return {
      variant: typeof board === 'string' ? board : 'deck',
      seed,
      conditions: {
        deck: deck && `${deck.id}x${state.pairs.length}`,
        pace: pace === 'self' && pace,
        sides,
        'time-limit': timeLimit?.toString(),
        'move-limit': moveLimit?.toString(),
      },
      content:
        deck && setup.isDaily ? { ids: pairIdsOf(deck), dealt: state.pairs.length } : undefined,
      score: isWon ? duration(state, endedAt) : null,
      failed: !!lostTo,
      isUnfinished: isList(state) && shareDone(state) < 1,
      unit: 'ms',
      grade: gradeOf(state),
      fields: {
        pace,
        moves: state.outcomes.length,
        slips: slipsOf(state),
        deckDone: deck && state.cards.length ? shareDone(state) : undefined,
      },
      stars: isWon && !isGroupPlay(state) ? starsOf(state) : undefined,
      isGroupPlay: isGroupPlay(state),
    };
  },
};
