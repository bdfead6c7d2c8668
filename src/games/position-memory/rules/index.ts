import {
  createRandom,
  isIndex,
  newRun,
  range,
  shuffle,
  type Rules,
  type Run,
  type Setup,
} from '../../../kit-rules.js';
import { definition } from '../definition.js';

const PIECES = ['orb', 'wedge', 'loop', 'star', 'heart', 'moon', 'bell', 'crown'] as const;

export type Piece = (typeof PIECES)[number];
export type Mode = 'classic' | 'endless';

export interface Placement {
  piece: Piece;
  cell: number;
}

interface Layout {
  side: number;
  /** Where each piece belongs, in tray order. */
  answers: Placement[];
}

export interface State extends Run<Setup & { mode: Mode }>, Layout {
  phase: 'show' | 'recall' | 'completed' | 'failed';
  count: number;
  placed: Piece[];
  selected: Piece | null;
  /** The rounds, counted from 0, in which an error was made. */
  erredRounds: number[];
  /** This round's errors. */
  wrong: Placement[];
  /** The placement that was judged last, until the next selection. */
  judged: Placement | null;
}

export type Action =
  | { type: 'count-down' }
  | { type: 'hide' }
  | { type: 'select'; piece: Piece }
  | { type: 'place'; cell: number; piece?: Piece };

/** Each round's pieces in tray order, with their cells. */
const CLASSIC: Partial<Record<Piece, number>>[] = [
  { wedge: 4, loop: 8, orb: 0 },
  { loop: 7, orb: 2, wedge: 3 },
  { orb: 6, loop: 5, wedge: 1 },
  { loop: 4, wedge: 0, orb: 8 },
  { wedge: 7, orb: 3, loop: 2 },
];

export const CLASSIC_ROUNDS = CLASSIC.length;
const ROUNDS_FOR_FULL_MARKS = { classic: CLASSIC_ROUNDS, endless: 10 };
export const ERROR_LIMIT = 2;
const ROUND_POINTS = 200;
const SHOW_COUNT = 3;
const LARGE_BOARD_FROM = 6;

function layoutOf({ setup, source, progress }: Run<State['setup']>): Layout {
  if (setup.mode === 'classic') {
    const round = Object.entries(CLASSIC[progress]!) as [Piece, number][];
    return { side: 3, answers: round.map(([piece, cell]) => ({ piece, cell })) };
  }
  const random = createRandom(`${source}/position/${progress}`);
  const pieces = PIECES.slice(0, 3 + Math.floor(progress / 2));
  const side = pieces.length < LARGE_BOARD_FROM ? 3 : 4;
  const cells = shuffle(range(side * side), random);
  const answers = shuffle(pieces, random).map((piece, index) => ({ piece, cell: cells[index]! }));
  return { side, answers };
}

const openRound = (run: Run<State['setup']> & Pick<State, 'erredRounds'>): State => ({
  ...run,
  ...layoutOf(run),
  phase: 'show',
  count: SHOW_COUNT,
  placed: [],
  selected: null,
  wrong: [],
  judged: null,
});

export const trayOf = ({ answers, placed }: State) =>
  answers.map(({ piece }) => piece).filter((piece) => !placed.includes(piece));

/** The piece that the player can see in a cell. */
export function pieceIn({ answers, placed, phase }: State, cell: number) {
  const piece = answers.find((answer) => answer.cell === cell)?.piece;
  return piece && (phase !== 'recall' || placed.includes(piece)) ? piece : undefined;
}

export const wasTried = ({ wrong }: State, piece: Piece, cell: number) =>
  wrong.some((error) => error.piece === piece && error.cell === cell);

export const scoreOf = (state: State) => state.progress * ROUND_POINTS;

function place(state: State, piece: Piece | null, cell: number, at: number): State {
  if (
    !piece ||
    !trayOf(state).includes(piece) ||
    !isIndex(cell, state.side ** 2) ||
    pieceIn(state, cell) ||
    wasTried(state, piece, cell)
  ) {
    return state;
  }
  const judged = { piece, cell };
  const next = { ...state, judged };

  if (!state.answers.some((answer) => answer.piece === piece && answer.cell === cell)) {
    const mistakes = state.mistakes + 1;
    const erred = {
      ...next,
      mistakes,
      selected: piece,
      wrong: [...state.wrong, judged],
      erredRounds: [...state.erredRounds, state.progress],
    };
    return mistakes < ERROR_LIMIT ? erred : { ...erred, phase: 'failed', endedAt: at };
  }

  const right = { ...next, selected: null, placed: [...state.placed, piece] };
  if (trayOf(right).length) return right;
  const cleared = { ...right, progress: state.progress + 1 };
  const isLast = state.setup.mode === 'classic' && cleared.progress === CLASSIC_ROUNDS;
  return isLast ? { ...cleared, phase: 'completed', endedAt: at } : openRound(cleared);
}

export const rules: Rules<State, Action> = {
  game: definition,

  deal: (deal) => openRound({ ...newRun(deal), erredRounds: [] }),

  reduce(state, action) {
    if (state.endedAt !== null) return state;
    switch (action.type) {
      case 'count-down':
      case 'hide': {
        if (state.phase !== 'show') return state;
        const count = action.type === 'hide' ? 0 : state.count - 1;
        const startedAt = state.startedAt ?? action.at;
        return { ...state, count, startedAt, phase: count ? 'show' : 'recall' };
      }
      case 'select': {
        const { piece } = action;
        const isLegal =
          state.phase === 'recall' && piece !== state.selected && trayOf(state).includes(piece);
        return isLegal ? { ...state, selected: piece, judged: null } : state;
      }
      case 'place':
        return state.phase === 'recall'
          ? place(state, action.piece ?? state.selected, action.cell, action.at)
          : state;
      default:
        return state;
    }
  },

  report: (state) => ({
    variant: state.setup.mode,
    seed: state.setup.seed,
    score: scoreOf(state),
    unit: 'points',
    grade:
      state.endedAt === null ? undefined : state.progress / ROUNDS_FOR_FULL_MARKS[state.setup.mode],
    failed: state.phase === 'failed' && state.setup.mode === 'classic',
    stars: state.phase === 'completed' ? (state.mistakes ? 2 : 3) : undefined,
  }),
};
