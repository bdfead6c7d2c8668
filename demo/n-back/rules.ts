import {
  createRandom,
  gameOptions,
  newRun,
  paceOptions,
  SHAPE_NAMES,
  shuffle,
  wholeNumber,
} from 'memory-games/kit';
import type { Pace, Rules, Run, Shape } from 'memory-games/kit';

export const QUESTIONS = 20;
const CARD_MS = 3000;
const REPEATS = 7;
const SHAPES = SHAPE_NAMES.slice(0, 5);

export const definition = {
  tag: 'n-back',
  name: 'N-back',
  options: {
    back: wholeNumber({ label: 'Cards back' }, { lowest: 1, highest: 4, fallback: 2 }),
    ...paceOptions,
    ...gameOptions,
  },
  records: { better: Math.max },
};

export interface State extends Run<{ seed: string | null; back: number; pace: Pace }> {
  cards: Shape[];
  /** The card that is face up, and since when. */
  turn: number;
  shownAt: number;
  /** Whether each answer was right. */
  marks: boolean[];
}

/** `next` passes over a card: one of the first few, or one whose time is up. */
export type Action = { type: 'same' | 'different' | 'next' };

function dealCards(source: string, back: number) {
  const random = createRandom(source);
  const cards = shuffle(SHAPES, random).slice(0, back);
  const repeats = [...Array(QUESTIONS).keys()].map((index) => index < REPEATS);
  for (const isRepeat of shuffle(repeats, random)) {
    const earlier = cards.at(-back)!;
    const others = SHAPES.filter((shape) => shape !== earlier);
    cards.push(isRepeat ? earlier : others[random(others.length)]!);
  }
  return cards;
}

export const rules: Rules<State, Action> = {
  game: definition,

  deal(deal) {
    const run = newRun(deal);
    return { ...run, cards: dealCards(run.source, run.setup.back), turn: 0, shownAt: 0, marks: [] };
  },

  reduce(state, { type, at }) {
    const { cards, turn, setup } = state;
    if (state.endedAt !== null || type === 'pause') return state;
    const next = { ...state, turn: turn + 1, shownAt: at, startedAt: state.startedAt ?? at };
    if (turn < setup.back) return type === 'next' ? next : state;

    const isRight = type === (cards[turn] === cards[turn - setup.back] ? 'same' : 'different');
    return {
      ...next,
      marks: [...state.marks, isRight],
      progress: state.progress + Number(isRight),
      mistakes: state.mistakes + Number(!isRight),
      endedAt: next.turn === cards.length ? at : null,
    };
  },

  timer: ({ setup, turn, shownAt, endedAt }) =>
    setup.pace === 'timed' && turn >= setup.back && endedAt === null
      ? { at: shownAt + CARD_MS, action: { type: 'next' } }
      : undefined,

  report: ({ setup, progress, mistakes, endedAt }) => ({
    variant: `${setup.back}-back`,
    seed: setup.seed,
    conditions: { pace: setup.pace === 'self' && setup.pace },
    score: progress,
    unit: 'answers',
    stars: endedAt === null ? undefined : mistakes <= 1 ? 3 : mistakes <= 4 ? 2 : 1,
  }),
};
