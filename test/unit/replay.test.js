import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { duration } from '../../src/core/game.ts';
import { createRandom } from '../../src/core/random.ts';
import { checkDeck, rowsOfProperty } from '../../src/decks/check.ts';
import { GAMES } from '../../src/games/definitions.ts';
import { RULES } from '../../src/games/rules.ts';
import { replay } from '../../src/replay.ts';
import { writeRun } from '../../src/run/packed-run.ts';
import { forAll, times } from '../support/properties.js';

const rowsOn = (site) => [
  ...times(5, (n) => [`word ${n}`, `Wort ${n}`, `Note ${n}`]),
  [{ src: `${site}/fox.png`, alt: 'A fox' }, 'Fuchs'],
  [{ src: `${site}/1.png` }, { audio: `${site}/1.mp3` }],
];
const deckOf = (rows) => checkDeck(rowsOfProperty(rows)).deck;
const PAGE_ROWS = rowsOn('https://blog.example/uploads');
const [WITH_NOTES, WITHOUT_NOTES] = [3, 2].map((cells) =>
  deckOf(PAGE_ROWS.map((row) => row.slice(0, cells))),
);
const SERVER = { deck: rowsOn('media') };

const oneOf = fc.constantFrom;
const [seed, pace] = [oneOf(null, 'a seed', '2027-03-01'), oneOf('timed', 'self')];
const pick = (random, items) => items[random(items.length)];

/** By game: its setups, and a move that may or may not be legal. */
const PLAYERS = {
  'memory-match': {
    setup: {
      seed,
      pace,
      board: oneOf('easy', WITH_NOTES, WITHOUT_NOTES),
      pairCount: oneOf(2, 4),
      sides: fc.boolean(),
      players: oneOf(1, 3),
      isDaily: fc.boolean(),
    },
    move: ({ cards }, random) => ({ type: 'flip', card: random(cards.length) }),
  },
  'memory-quiz': {
    setup: {
      seed,
      deck: oneOf(WITH_NOTES, WITHOUT_NOTES),
      pairs: oneOf(2, 10),
      ask: oneOf('first', 'second', 'both'),
      answer: oneOf('auto', 'choose', 'type'),
    },
    move: (_, random) =>
      pick(random, [
        { type: 'start', day: 20_000 },
        { type: 'next' },
        { type: 'choose', choice: random(4) },
        { type: 'type', text: pick(random, ['', `Wort ${random(5)}`, `word ${random(5)}`]) },
      ]),
  },
  'position-memory': {
    setup: { seed, mode: oneOf('classic', 'endless') },
    move: ({ answers, phase }, random) =>
      phase === 'show'
        ? { type: 'hide' }
        : { type: 'place', ...pick(random, answers), ...(!random(20) && { cell: random(9) }) },
  },
  'memory-test': {
    setup: {
      seed,
      pace,
      challenge: oneOf('number-span', 'sequence', 'grid', 'corsi'),
      recall: oneOf('forward'),
      protocol: oneOf('game'),
    },
    move: ({ items, answer }, random) =>
      pick(random, [
        { type: pick(random, ['start', 'next', 'hide']) },
        { type: 'choose', item: random(8) ? items[answer.length] : random(4) },
        { type: 'submit', text: random(3) ? items.join('') : '1' },
      ]),
  },
};

/** Plays at random to the end, with pauses, and keeps the log as the runtime does. */
function playOut(tag, setup, entropy = 'entropy') {
  const rules = RULES.find(({ game }) => game.tag === tag);
  const random = createRandom(entropy);
  const log = { deal: { setup, entropy }, moves: [], at: 0 };
  let state = rules.deal(log.deal);
  while (state.endedAt === null) {
    const due = rules.timer?.(state);
    log.at += random(900);
    const own = random(40) ? PLAYERS[tag].move(state, random) : { type: 'pause' };
    const move = { ...(due?.at <= log.at ? due.action : own), at: log.at };
    const next = rules.reduce(state, move);
    if (next !== state) log.moves.push(move);
    state = next;
  }
  const report = rules.report(state);
  return { log, state, report, run: writeRun(tag, log, report.score) };
}

const reasonFor = (run, given = SERVER) => replay(run, given).reason;

describe('replay', () => {
  it('knows every game', () => {
    const tags = GAMES.map(({ tag }) => tag);
    expect(RULES.map(({ game }) => game.tag)).to.have.members(tags);
    expect(PLAYERS).to.have.keys(tags);
  });

  for (const [tag, player] of Object.entries(PLAYERS)) {
    const played = fc
      .tuple(fc.record(player.setup), fc.string())
      .map(([setup, entropy]) => playOut(tag, { ...setup }, entropy));

    it(`gives the result of any run of ${tag}, wherever the pictures are`, () => {
      forAll(
        [played],
        ({ run, state, report }) => {
          const { options, ...result } = replay(run, SERVER);
          expect(result).to.deep.equal({
            ok: true,
            game: tag,
            variant: report.variant,
            outcome: report.failed ? 'failed' : 'completed',
            score: report.score,
            stars: report.stars ?? null,
            moves: report.fields?.moves ?? null,
            durationMs: duration(state, state.endedAt),
          });
          expect(options.seed).to.equal(state.setup.seed);
        },
        40,
      );
    });

    it(`refuses a run of ${tag} that is cut short, goes on, turns time back or is damaged`, () => {
      forAll(
        [played, fc.nat()],
        ({ run, log, report }, place) => {
          const withMoves = (moves) => reasonFor(writeRun(tag, { ...log, moves }, report.score));
          const [earlier, last] = [log.moves.slice(0, -1), log.moves.at(-1)];
          expect(withMoves(earlier)).to.match(/not finished/);
          expect(withMoves([...log.moves, last])).to.match(/not legal/);
          expect(withMoves([...earlier, { ...last, at: -1 }])).to.match(/not legal/);
          expect(withMoves([{ type: 'win', at: 0 }, ...log.moves])).to.match(/Move 1 /);
          expect(reasonFor(writeRun(tag, log, report.score + 1))).to.match(/score/);
          const at = place % run.length;
          expect(replay(`${run.slice(0, at)}"${run.slice(at)}`, SERVER).ok).to.be.false;
        },
        20,
      );
    });
  }

  const MATCH = {
    seed: 'x',
    pace: 'self',
    board: WITH_NOTES,
    pairCount: 2,
    sides: false,
    players: 1,
  };

  it('gives the options that the run was played under', () => {
    const { options } = replay(playOut('memory-match', MATCH).run, SERVER);
    expect(options).to.deep.equal({ seed: 'x', pace: 'self', pairs: 2, sides: false, players: 1 });
    const shapes = playOut('memory-match', { ...MATCH, board: 'easy', pairCount: 0 });
    expect(replay(shapes.run).options).to.include({ difficulty: 'easy' });
  });

  it('refuses options that no page could set', () => {
    const { log } = playOut('memory-match', MATCH);
    for (const change of [
      { pairCount: 1 },
      { pairCount: undefined },
      { players: 1e9 },
      { pace: 'x' },
    ]) {
      const deal = { ...log.deal, setup: { ...MATCH, ...change } };
      expect(reasonFor(writeRun('memory-match', { ...log, deal }, 1))).to.match(/impossible/);
    }
  });

  it('needs the very deck', () => {
    const { run } = playOut('memory-match', MATCH);
    expect(reasonFor(run, {})).to.match(/Give it as `deck`/);
    for (const deck of [[], SERVER.deck.slice(1), SERVER.deck.with(0, ['word', 'Wort', 'Note'])]) {
      expect(reasonFor(run, { deck })).to.match(/another deck/);
    }
  });

  it('refuses junk, and never throws', () => {
    const { run } = playOut('memory-match', MATCH);
    const withJunk = fc
      .tuple(oneOf(...Object.keys(JSON.parse(run))), fc.jsonValue())
      .map(([key, value]) => JSON.stringify({ ...JSON.parse(run), [key]: [value, 'junk'] }));
    forAll(
      [fc.oneof(fc.anything(), fc.json(), withJunk)],
      (junk) => {
        expect(reasonFor(junk)).to.be.a('string');
      },
      500,
    );
    expect(reasonFor(run + ' '.repeat(150_000))).to.match(/over 150000 characters/);
  });

  it('has room for a hundred rounds of Sequence Memory', () => {
    const setup = {
      seed: null,
      pace: 'timed',
      challenge: 'sequence',
      recall: 'forward',
      protocol: 'game',
    };
    const rules = RULES.find(({ game }) => game.tag === 'memory-test');
    const log = { deal: { setup, entropy: '' }, moves: [], at: 0 };
    for (let state = rules.deal(log.deal); state.endedAt === null;) {
      const { phase, items, answer, progress } = state;
      const item = (items[answer.length] + Number(progress === 100)) % 4;
      const own = { type: { ready: 'start', between: 'next' }[phase] ?? 'choose', item };
      const { at, action } = rules.timer(state) ?? { at: log.at + 700, action: own };
      log.moves.push({ ...action, at: (log.at = at) });
      state = rules.reduce(state, log.moves.at(-1));
    }
    expect(replay(writeRun('memory-test', log, 100))).to.include({ ok: true, score: 100 });
  });
});
