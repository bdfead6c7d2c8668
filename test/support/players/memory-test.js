import { indexesOf } from './game.js';

const PADS = 4;

const pressing = (part) => async (game, items) => {
  for (const item of items) await game.click(part, item);
};

/** Each challenge, by the part that takes its answer. */
const CHALLENGES = {
  answer: {
    hasLab: true,
    spoil: (digits) => digits.slice(1),
    async enter(game, digits) {
      await game.click('answer');
      await game.driver.press(...digits.map(String), 'Enter');
    },
  },
  pad: { spoil: ([first]) => [(first + 1) % PADS], enter: pressing('pad') },
  block: { hasLab: true, spoil: (blocks) => blocks.slice(-1), enter: pressing('block') },
  cell: {
    spoil: (squares) => squares.slice(1),
    async enter(game, squares) {
      await pressing('cell')(game, squares);
      await game.click('submit');
    },
  },
};

/** A lab trial takes all of its presses, so only the last one is wrong. */
function spoilTrial(items) {
  const unseen = [...Array(10).keys()].find((item) => !items.includes(item));
  return [...items.slice(0, -1), unseen ?? (items.at(-1) + 1) % 10];
}

/** Waits for one of the parts, and returns its name. */
const firstOf = (game, names) =>
  game.until(`it shows ${names.join(' or ')}`, async () => {
    const parts = (await game.takeScreens()).at(-1);
    return names.find((name) => parts(name).length);
  });

const challengeOf = async (game) => CHALLENGES[await firstOf(game, Object.keys(CHALLENGES))];

/** The items on a screen. Pads, squares and blocks count from 0. */
function shownOn(parts) {
  const [digits] = parts('digits');
  if (digits) return (digits.text.match(/\d/g) ?? []).map(Number);
  return ['pad', 'block', 'cell'].flatMap((part) => indexesOf(parts(part), 'lit'));
}

/** The items that the screens showed, or null until they ask for the answer. */
function itemsOf(screens) {
  const shown = screens.map(shownOn);
  const first = screens[shown.findIndex(({ length }) => length)];
  const last = screens.at(-1);
  if (!first || shown.at(-1).length) return null;
  if (!last('answer').length && last('prompt')[0]?.text === first('prompt')[0]?.text) return null;
  return shown.filter((items, at) => String(items) !== String(shown[at - 1])).flat();
}

/** Presses Start or Next round. */
export const begin = async (game) => game.click(await firstOf(game, ['next', 'start']));

/** Sits through the showing that began since screens were last taken, and returns its items. */
export function watchShowing(game) {
  const screens = [];
  return game.until('the showing is over', async () => {
    screens.push(...(await game.takeScreens()));
    if (screens.at(-1)('hide-now').length) {
      await game.read();
      await game.click('hide-now');
      screens.push(...(await game.takeScreens()));
    }
    return itemsOf(screens);
  });
}

export const answer = async (game, items) => (await challengeOf(game)).enter(game, items);

/** Begins a round, watches it and answers it. Returns the items as they were shown. */
export async function playRound(game, { isRight = true } = {}) {
  await begin(game);
  const shown = await watchShowing(game);
  const { hasLab, spoil, enter } = await challengeOf(game);
  // In a sitting, only the heading tells the direction.
  const [heading] = await game.parts('heading');
  const isBackward =
    (await game.property('recall')) === 'backward' || /backward/.test(heading.text);
  const items = isBackward ? shown.toReversed() : shown;
  if (isRight) await enter(game, items);
  else if (hasLab && (await game.property('protocol')) === 'lab')
    await enter(game, spoilTrial(items));
  else await enter(game, spoil(items));
  return shown;
}

/** Returns each round's items. */
export async function clearRounds(game, count) {
  const rounds = [];
  while (rounds.length < count) rounds.push(await playRound(game));
  return rounds;
}

/** From Start or Next round, clears that many rounds and fails the next. */
export async function failAfter(game, rounds) {
  await clearRounds(game, rounds);
  await playRound(game, { isRight: false });
}

/** Opens the challenge from any screen, clears `rounds` rounds, and fails the next. */
export async function playMemoryTest(game, { challenge, rounds = 2 }) {
  if (await game.has('back')) await game.click('back');
  await game.click(`challenge ${challenge}`);
  await failAfter(game, rounds);
}

/** Plays a lab run's trials from the practice on, each right or wrong as `script` says. */
export async function playLabTrials(game, challenge, script) {
  if (await game.has(`challenge ${challenge}`)) await game.click(`challenge ${challenge}`);
  for (const [trial, isRight] of script.entries()) {
    if (trial < 2) await game.read();
    await playRound(game, { isRight });
  }
}
