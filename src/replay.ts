// memory-games/replay: plays a finished run again, with no DOM, to see whether its moves are legal.
import { duration, type Rules, type Run, type RunLog, type Setup } from './core/game.js';
import type { Facts, Stars } from './core/game.js';
import type { Option } from './core/options.js';
import { checkDeck, MOST_PAIRS, rowsOfProperty, type DeckFace } from './decks/check.js';
import { RULES } from './games/rules.js';
import { unpackLog, type SentRun } from './run/packed-run.js';
import { isFields, type Fields } from './storage/stored-key.js';

export interface LegalRun {
  ok: true;
  game: string;
  variant: string;
  /** Those that decide the deal and the rules, by property name. A daily's seed is its date. */
  options: Facts;
  outcome: 'completed' | 'failed';
  score: number | null;
  stars: Stars | null;
  /** As in `game-end`: null for a game that counts none. */
  moves: number | null;
  durationMs: number;
}

export interface RefusedRun {
  ok: false;
  reason: string;
}

/** As the `deck` property takes them: two faces, and perhaps a note. */
type DeckRows = readonly (readonly DeckFace[])[];

/** In characters. Sequence Memory fits up to its 100th round. */
const LONGEST_RUN = 150_000;
const NOT_A_RUN = 'This is not a run from game-end, or it is damaged.';

class Refusal extends Error {}

function read(text: unknown) {
  if (typeof text !== 'string') throw new Refusal('A run is text: the `run` of a game-end.');
  if (text.length > LONGEST_RUN) throw new Refusal(`The run is over ${LONGEST_RUN} characters.`);
  const run = JSON.parse(text) as SentRun;
  const log = unpackLog(run, run.setup as unknown as Setup);
  if (!log) throw new Refusal('The run is damaged, or from a version with other rules.');
  const rules = RULES.find(({ game }) => game.tag === run.game);
  if (!rules) throw new Refusal('The run is not from one of the built-in games.');
  return { run, log, rules };
}

/** The deck that the run was played with, under the id that it had on the page's site. */
function deckFor({ wording }: SentRun, { id }: Fields, given: DeckRows | undefined) {
  if (!Array.isArray(given))
    throw new Refusal('The run was played with a deck. Give it as `deck`.');
  if (given.length > 2 * MOST_PAIRS)
    throw new Refusal(`The deck has more than ${MOST_PAIRS} pairs.`);
  // A page without the `notes` option ignores them.
  for (const cells of [3, 2]) {
    const rows = rowsOfProperty(given).map((row) => ({ ...row, faces: row.faces.slice(0, cells) }));
    const { deck } = checkDeck(rows);
    if (deck.pairs.length && deck.wording === wording) return { ...deck, id };
  }
  throw new Refusal('The run was played with another deck.');
}

function setupOf(run: SentRun, { game }: Rules<Run, unknown>, deck: DeckRows | undefined) {
  const given = Object.entries(run.setup);
  const [name, outline] = given.find(([, value]) => isFields(value)) ?? [];
  if (name && !game.takesDeck) throw new Refusal(NOT_A_RUN);
  const setup = { ...run.setup, ...(name && { [name]: deckFor(run, outline as Fields, deck) }) };
  return setup as unknown as Setup;
}

/** Whether an attribute could have given an option this value. */
const isPossible = ({ fallback, parse }: Option, value: unknown) =>
  value === fallback || (value !== undefined && parse(String(value), () => undefined) === value);

function optionsOf(rules: Rules<Run, unknown>, setup: Setup): Facts {
  const { options } = rules.game;
  const stated = Object.entries(rules.optionsOf?.(setup) ?? setup).filter(
    ([name, value]) => Object.hasOwn(options, name) && (value ?? options[name]!.fallback) !== null,
  );
  const wrong = stated.find(([name, value]) => !isPossible(options[name]!, value));
  if (wrong) throw new Refusal(`The run has an impossible value for "${wrong[0]}".`);
  return { seed: null, ...Object.fromEntries(stated) };
}

function play(rules: Rules<Run, unknown>, { deal, moves }: RunLog<Setup, unknown>) {
  let [state, time] = [rules.deal(deal), 0];
  for (const [index, move] of moves.entries()) {
    const isInTime = Number.isSafeInteger(move.at) && move.at >= time;
    const next = isInTime && state.endedAt === null ? rules.reduce(state, move) : undefined;
    // A saved run goes on with a pause, which may change nothing.
    const isPause = (move as Fields).type === 'pause';
    if (!next || (next === state && !isPause)) throw new Refusal(`Move ${index + 1} is not legal.`);
    [state, time] = [next, move.at];
  }
  if (state.endedAt === null) throw new Refusal('The run is not finished.');
  return state;
}

/**
 * Gives the options and the result of a `game-end` event's `run`, or the reason that it is not a
 * legal run. It proves that the moves are legal, and not that a person made them.
 */
export function replay(text: unknown, { deck }: { deck?: DeckRows } = {}): LegalRun | RefusedRun {
  try {
    const { run, log, rules } = read(text);
    const setup = setupOf(run, rules, deck);
    const options = optionsOf(rules, setup);
    const state = play(rules, { ...log, deal: { ...log.deal, setup } });
    const { variant, failed, score, stars = null, fields } = rules.report(state);
    if (!variant) throw new Refusal(NOT_A_RUN);
    if (score !== run.score)
      throw new Refusal('The moves do not give the score that the run claims.');
    return {
      ok: true,
      game: run.game,
      variant,
      options,
      outcome: failed ? 'failed' : 'completed',
      score,
      stars,
      moves: (fields?.moves as number | undefined) ?? null,
      durationMs: duration(state, state.endedAt!)!,
    };
  } catch (error) {
    // Anyone may have written the text, and the rules throw on what has the wrong shape.
    return { ok: false, reason: error instanceof Refusal ? error.message : NOT_A_RUN };
  }
}
