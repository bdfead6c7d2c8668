// A run as it is stored: small, and opened only where it is whole.
import { replay, type Pause, type Rules, type Run, type RunLog, type Setup } from '../core/game.js';
import { hash } from '../core/random.js';
import { isFields, type Fields } from '../storage/stored-key.js';

/** Raise it when a change to any game's rules would make an old log play out differently. */
const VERSION = 1;

export interface PackedRun {
  v: number;
  entropy: string;
  carried?: unknown;
  /** The player's own choices, by option. */
  choices: Fields;
  /** The run's clock. */
  time: number;
  /** Each kind of move: its type, then the names of its fields, between spaces. */
  kinds: string[];
  /** For each move: the index of its kind, the time since the move before, and its fields. */
  moves: unknown[];
  /** A hash of the rest, and of the set-up. */
  sum: string;
}

/** A set-up in which a large value that has an `id`, such as a deck, is only that id. */
export const outline = (setup: object): Fields =>
  Object.fromEntries(
    Object.entries(setup).map(([name, value]) => [
      name,
      isFields(value) ? { id: value.id } : value,
    ]),
  );

/** The set-up that was outlined, with its large values taken from another. */
export const fillOutline = <GameSetup extends Setup>(outlined: unknown, other: GameSetup) => {
  const plain = Object.entries(outlined ?? {}).filter(([, value]) => !isFields(value));
  return { ...other, ...Object.fromEntries(plain) } as GameSetup;
};

export const hashOf = (value: unknown) => hash(JSON.stringify(value));

const sumOf = (run: Omit<PackedRun, 'sum'>, setup: Setup) =>
  hashOf([outline(setup), run.entropy, run.carried, run.choices, run.time, run.kinds, run.moves]);

export function packRun<Action>(
  { deal, moves, at }: RunLog<Setup, Action>,
  choices: Fields,
): PackedRun {
  const kinds: string[] = [];
  let time = 0;
  const flat = moves.flatMap((move) => {
    const { type, at, ...rest } = move as Pause & { at: number };
    const fields = Object.entries(rest).filter(([, value]) => value !== undefined);
    const kind = [type, ...fields.map(([name]) => name)].join(' ');
    if (!kinds.includes(kind)) kinds.push(kind);
    const wait = at - time;
    time = at;
    return [kinds.indexOf(kind), wait, ...fields.map(([, value]) => value)];
  });
  const { entropy, carried, setup } = deal;
  const run = { v: VERSION, entropy, carried, choices, time: at, kinds, moves: flat };
  return { ...run, sum: sumOf(run, setup) };
}

function unpackMoves({ kinds, moves }: PackedRun) {
  const unpacked = [];
  let at = 0;
  for (let index = 0; index < moves.length;) {
    const [type, ...names] = kinds[moves[index++] as number]!.split(' ');
    at += moves[index++] as number;
    unpacked.push({ type, ...Object.fromEntries(names.map((name) => [name, moves[index++]])), at });
  }
  return unpacked;
}

/** Undefined for a run that is damaged, of another version, or of another set-up. */
export function unpackLog<GameSetup extends Setup, Action>(run: PackedRun, setup: GameSetup) {
  if (run.v !== VERSION || run.sum !== sumOf(run, setup)) return undefined;
  const deal = { setup, entropy: run.entropy, carried: run.carried };
  return { deal, moves: unpackMoves(run), at: run.time } as RunLog<GameSetup, Action>;
}

/** The same, with the state that it leads to. */
export function unpackRun<State extends Run, Action>(
  rules: Rules<State, Action>,
  run: PackedRun,
  setup: State['setup'],
) {
  try {
    const log = unpackLog<State['setup'], Action>(run, setup);
    return log && { log, state: replay(rules, log) };
  } catch {
    return undefined;
  }
}

/** A finished run as `game-end` gives it, for `memory-games/replay`. */
export interface SentRun extends PackedRun {
  game: string;
  /** In outline. */
  setup: Fields;
  /** The deck's, where there is one. */
  wording?: unknown;
  score: number | null;
}

export function writeRun<Action>(game: string, log: RunLog<Setup, Action>, score: number | null) {
  const { setup } = log.deal;
  const wording = (Object.values(setup) as unknown[]).find(isFields)?.wording;
  const run: SentRun = { game, setup: outline(setup), wording, score, ...packRun(log, {}) };
  return JSON.stringify(run);
}
