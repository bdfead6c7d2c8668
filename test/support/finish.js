import assert from 'node:assert/strict';
import { GAMES, gameOn, play } from './play.js';
import { indexesOf } from './players/game.js';

const BEST_KEYS = {
  'position-memory': 'position_memory_best',
  'memory-match': 'memory_best',
  'memory-test': 'memory_test_best',
};

/** Memory Test's scores after one round cleared and one failed: the shortest run with a record. */
const FIRST_ROUND_SCORES = { 'number-span': 3, sequence: 1, grid: 3 };

export const stored = ({ driver }, key) =>
  driver.evaluate((key) => JSON.parse(localStorage.getItem(key)), key);

/** The game events heard so far on the page, then those heard in its frames. */
export async function eventsOf({ page }, ...types) {
  const heard = page.frames().map((frame) => frame.evaluate(() => window.gameEvents ?? []));
  const events = (await Promise.all(heard)).flat();
  return types.length ? events.filter(({ type }) => types.includes(type)) : events;
}

export async function readyGame({ driver }, selector) {
  const game = gameOn(driver, selector);
  await game.ready();
  return game;
}

/** Leaves a Memory Match in mid-run, with one pair matched and no card up. */
export async function matchOnePair(host, selector = 'memory-match') {
  const game = await readyGame(host, selector);
  const matched = async () => indexesOf(await game.parts('card'), 'matched');
  for (let other = 1; !(await matched()).length; other++) {
    await game.click('card', 0);
    await game.click('card', other);
    await host.driver.wait(1250);
  }
  return { game, matched };
}

/** Asserts that one element's latest run fired each event once and in order; returns its end. */
function assertRun(events) {
  const types = events.map(({ type }) => type);
  const run = types.slice(types.slice(0, -1).lastIndexOf('game-end') + 1);
  const count = (list, type) => list.filter((one) => one === type).length;
  const end = events.at(-1).detail;

  assert.equal(count(types, 'game-view'), 1, 'one game-view');
  assert.match(run.join(' '), /^(game-view )?game-start (game-(progress|mistake) )+game-end$/);
  assert.equal(count(run, 'game-progress'), end.progress);
  assert.equal(count(run, 'game-mistake'), end.mistakes);
  return end;
}

async function assertStored(host, { game, variant, standard, best }) {
  const found = standard
    ? (await stored(host, BEST_KEYS[game]))?.[variant]
    : (await stored(host, 'memory_variant_best'))?.find(({ key }) =>
        key.startsWith(`${game}/${variant}`),
      )?.best;
  assert.equal(found, best, 'the record is in storage');
}

/**
 * Plays a game to its end, then asserts what "works" means on any page: the right events, the right
 * record and a clean console. The driver checks the targets on the way. Returns `game-end`'s detail.
 *
 * @param options those of `play`; also `best`, an earlier record that the run does not beat,
 *   `isStored: false` where the record is not in `localStorage`, and the codes of expected `errors`
 */
export async function finish(host, name, options = {}) {
  const { tag } = GAMES[name];
  const expected = { ...GAMES[name].end };
  if (tag === 'memory-test') expected.score = FIRST_ROUND_SCORES[name];
  const { selector = tag, best, isStored = true, errors = [] } = options;
  await play(host.driver, name, { ...options, rounds: 1 });

  const id = await host.driver.evaluate((s) => document.querySelector(s).id || null, selector);
  const events = await eventsOf(host);
  const end = assertRun(
    events.filter(({ detail }) => detail?.game === tag && detail.elementId === id),
  );
  assert.deepEqual(end, { ...end, ...expected, best: best ?? end.score, newBest: !best });
  assert.ok(end.score > 0);
  if (isStored) await assertStored(host, end);
  assert.deepEqual(
    events.filter(({ type }) => type === 'game-error').map(({ detail }) => detail.code),
    errors,
  );
  assert.deepEqual(host.problems, [], 'the console is clean');
  return end;
}
