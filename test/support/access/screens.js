// Every screen of every game and variant, and how a player gets there.
import { indexesOf } from '../players/game.js';
import { playMemoryMatch } from '../players/memory-match.js';
import { answerQuestion, playMemoryQuiz, skipToQuestion } from '../players/memory-quiz.js';
import { playLabTrials, playMemoryTest } from '../players/memory-test.js';
import { clearRound, playPositionMemory } from '../players/position-memory.js';
import { tone } from '../recordings.js';
import { NOW, publish } from '../host-page.js';
import { PAIRS, picture } from '../samples.js';

/**
 * @typedef {object} Screen
 * @property {string} [tag] without one, play goes on from the screen before
 * @property {string} [attributes] the game's
 * @property {string} [shell] the shell's attributes
 * @property {string} [beside] the shell's other content
 * @property {string} [children] the game's
 * @property {unknown[]} [deck]
 * @property {object} [stored] values by storage key
 * @property {Function[]} [steps] what the player does, each given the game and the page
 * @property {string} shows a part that proves the steps got there
 * @property {boolean} [mayGrow] whether it is exempt from the one height
 */

const click = (part, index) => (game) => game.click(part, index);
const wait = (ms) => (_, page) => page.clock.runFor(ms);

let freeCells;

async function hideAndNoteFreeCells(game) {
  const taken = (await game.parts('piece')).map(({ square }) => square);
  freeCells = [...(await game.parts('cell')).keys()].filter((cell) => !taken.includes(cell));
  await game.click('hide-now');
}

async function chooseFreeCells(game) {
  await game.click('piece');
  for (const cell of freeCells.slice(0, 2)) await game.click('cell', cell);
}

const misplaceTwice = [hideAndNoteFreeCells, chooseFreeCells];

/** Finds the first card's partner by trying each other card in turn. */
async function matchFirstCard(game, page) {
  for (let other = 1; !indexesOf(await game.parts('card'), 'matched').length; other++) {
    await game.click('card', 0);
    await game.click('card', other);
    await page.clock.runFor(1500);
  }
}

async function shareWithoutClipboard(game, page) {
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await game.click('share');
  await page.locator('textarea').waitFor();
}

/** A copy of the element knows only what is stored, as after a reload. */
async function comeBack(game, page) {
  const frame = page.locator('[part=frame]');
  await frame.evaluate((node) => {
    const { host } = node.getRootNode();
    host.replaceWith(host.cloneNode(true));
  });
  await game.ready();
}

const turnTwo = [click('card', 0), click('card', 1)];
const win = (pairs) => (game) => playMemoryMatch(game, { pairs });
const fail = (challenge, rounds) => (game) => playMemoryTest(game, { challenge, rounds });
const trials =
  (...script) =>
  (game) =>
    playLabTrials(game, 'number-span', script);

async function enterCode(game, page) {
  await page.locator('[part=participant]').fill('P007');
  await game.click('submit');
}

async function answerDigits(game) {
  const [{ text }] = await game.parts('digits');
  await game.click('hide-now');
  await game.driver.press(...text, 'Enter');
}

const PICTURES = ['red', 'teal', 'gold', 'plum'].map((alt) => {
  const face = { src: publish(picture(alt), { extension: 'svg' }), alt };
  return [face, face];
});

const SOUNDS = PAIRS.map(([alt, word], n) => [{ audio: tone(440 + n), alt }, word]);
const NOTED = { deck: PAIRS.map(([a, b]) => [a, b, `In Spanish, “${a}” is “${b}”.`]) };

const ACCENTED = [
  ['owl', 'el búho'],
  ['penguin', 'el pingüino'],
  ['spider', 'la araña'],
  ['fox', 'el zorro'],
];
const NAMED_PICTURES = PICTURES.map(([face]) => [face, `in ${face.alt}`]);
const FORGETFUL = { pairs: ACCENTED, misses: ACCENTED.map(([word]) => word) };
const round = (misses) => (game) => playMemoryQuiz(game, { pairs: ACCENTED, misses });
const focusAnswer = (_, page) => page.locator('[part~="answer"]').focus();
const miss = (game) => answerQuestion(game, FORGETFUL);

const RECORDS = {
  position_memory_best: { classic: 1000 },
  memory_best: { easy: 754_300, hard: 754_300 },
  memory_test_best: { 'number-span': 12, sequence: 14, grid: 11 },
  memory_test_history: Array.from({ length: 30 }, (_, age) => ({
    at: NOW - age * 40_000_000,
    challenge: ['number-span', 'sequence', 'grid'][age % 3],
    score: 3 + ((age * 7) % 9),
    ...(age === 1 && { options: { pace: 'self', recall: 'backward', seed: '2026-06-14' } }),
  })),
};

const TODAY = Math.floor(NOW / 86_400_000);
const ON_A_STREAK = {
  stored: {
    ...RECORDS,
    memory_daily_streaks: [
      {
        key: 'memory-match/easy',
        at: NOW,
        zone: 0,
        days: [
          [TODAY - 400, 365],
          [TODAY - 4, 4],
        ],
      },
    ],
  },
};

const screensOf =
  (tag, shared = '') =>
  (attributes, steps, shows, more) => ({
    tag,
    attributes: `${shared} ${attributes}`,
    steps,
    shows,
    // Records make for the fullest status rows.
    stored: RECORDS,
    ...more,
  });
const position = screensOf('position-memory');
const endless = screensOf('position-memory', 'mode="endless" seed="screens"');
const match = screensOf('memory-match');
const ownDeck = screensOf('memory-match', 'seed="screens"');
const quiz = (attributes, steps, shows, deck = ACCENTED) =>
  screensOf('memory-quiz', 'seed="screens"')(attributes, steps, shows, { deck });
const menu = screensOf('memory-test');
const span = screensOf('memory-test', 'challenge="number-span"');
const sequence = screensOf('memory-test', 'challenge="sequence"');
const grid = screensOf('memory-test', 'challenge="grid"');
const corsi = screensOf('memory-test', 'challenge="corsi"');
const lab = screensOf('memory-test', 'protocol="lab" challenge="number-span"');
const sitting = screensOf('memory-test', 'protocol="lab" tasks="number-span number-span-backward"');

const onward = (steps, shows) => ({ steps, shows });

const FIRST_VISIT = { stored: {} };
const TEXT_DECK = { deck: PAIRS, mayGrow: true };
const ARCHIVE = 'seed="daily" archive="2026-01-01"';
const PRIZE = `<span slot="result" hidden data-code="MEMORY10">10% off your next order</span>
  <a slot="result" hidden data-outcome="completed" href="#shop">Go to the shop</a>`;
const UNTIMED = 'pace="self"';
const [start, hide] = [click('start'), click('hide-now')];
const toEight = Array(10).fill((game) => clearRound(game));

/** @type {Record<string, Screen>} */
export const SCREENS = {
  'Position Memory, show': position('', [], 'count-down'),
  'Position Memory, recall': position('', [hide, click('piece orb'), click('cell', 0)], 'tray'),
  'Position Memory, error': position('', [hide, click('piece'), click('cell', 1)], 'selected'),
  'Position Memory, failed': position('', misplaceTwice, 'result'),
  'Position Memory, completed': position('', [playPositionMemory], 'endless', FIRST_VISIT),
  'endless, chosen and failed': position(
    '',
    [...misplaceTwice, click('endless'), ...misplaceTwice],
    'classic',
  ),
  'endless, daily': position('mode="endless" seed="daily"', [hide], 'tray'),
  'endless, 8 objects shown': endless('', toEight, 'crown'),
  'endless, 8 objects in the tray': onward([hideAndNoteFreeCells], 'crown'),
  'endless, 8 objects failed': onward([chooseFreeCells], 'result'),

  'Memory Match, easy': match('', [], 'card'),
  'Memory Match, medium': match(`difficulty="medium" ${UNTIMED}`, turnTwo, 'face-up'),
  'Memory Match, hard': match('difficulty="hard"', [], 'card'),
  'Memory Match, won': match('', [win()], 'result'),
  'Memory Match, daily': match('seed="daily"', [matchFirstCard], 'matched'),
  'text deck': ownDeck('', turnTwo, 'face', TEXT_DECK),
  'text deck, won': ownDeck('', [win(PAIRS)], 'result', TEXT_DECK),
  'picture deck': ownDeck('', turnTwo, 'face', { deck: PICTURES }),
  'picture deck, won': ownDeck('', [win()], 'result', { deck: PICTURES }),
  'Memory Match, four players': match('players="4" difficulty="hard"', turnTwo, 'active'),
  'Memory Match, a winner': match('players="Red team, Blue team"', [win()], 'next'),
  'Memory Match, menu': match('', [click('menu')], 'untimed'),
  'deck with sides': ownDeck('sides', [click('card', 0)], 'second', TEXT_DECK),
  'deck with notes': ownDeck('notes', [matchFirstCard], 'pair-note', NOTED),
  'deck with notes, won': ownDeck('notes', [win(PAIRS)], 'result', NOTED),
  'sound deck': ownDeck('sides', [click('card', 0), click('card', 3)], 'face', { deck: SOUNDS }),
  'list, a set done': ownDeck('pairs="2"', [win(PAIRS)], 'next', TEXT_DECK),
  'list, the next set': { ...onward([click('next')], 'card'), mayGrow: true },
  'deck error': ownDeck('', [], 'error', { deck: PAIRS.slice(0, 1) }),

  'Memory Quiz, first screen': quiz('', [], 'start'),
  'Memory Quiz, a missed choice': onward([start, skipToQuestion, miss], 'correction'),
  'Memory Quiz, a new picture': quiz(
    'notes speak',
    [start],
    'pair-note',
    NAMED_PICTURES.map((pair) => [...pair, 'A colour.']),
  ),
  'Memory Quiz, pictures to choose': quiz(
    'ask="second"',
    [start, skipToQuestion],
    'choice',
    NAMED_PICTURES,
  ),
  'Memory Quiz, sounds to choose': quiz('ask="second"', [start, skipToQuestion], 'choice', SOUNDS),
  'Memory Quiz, result': quiz('', [round(['owl'])], 'result'),
  'Memory Quiz, typing': onward([click('next')], 'answer'),
  'Memory Quiz, a typed miss': onward([focusAnswer, miss], 'correction'),
  'Memory Quiz, deck error': quiz('', [], 'error', PICTURES),

  'Memory Test, first menu': menu('', [], 'challenge', FIRST_VISIT),
  'Memory Test, history': menu('', [], 'history'),
  'Memory Test, history cleared': menu('', [click('menu'), click('clear-history')], 'undo'),
  'Number Span, start': span('', [], 'start'),
  'Number Span, daily and backward': span('seed="daily" recall="backward"', [], 'start'),
  'Number Span, digits': span('', [start], 'digits'),
  'Number Span, no answer': span(UNTIMED, [start, hide, click('submit')], 'answer'),
  'Number Span, cleared': span(UNTIMED, [start, answerDigits], 'next'),
  'Number Span, percentile and trend': span('', [fail('number-span', 1)], 'percentile'),
  'Number Span, backward result': span('recall="backward"', [fail('number-span', 1)], 'result'),
  'Sequence Memory, lit': sequence('', [start, wait(800)], 'lit'),
  'Sequence Memory, sound': sequence(
    `sound recall="backward" ${UNTIMED}`,
    [start, wait(1250)],
    'replay',
  ),
  'Sequence Memory, result': sequence('', [fail('sequence', 0)], 'trend'),
  'Visual Grid, lit': grid(UNTIMED, [start], 'lit'),
  'Visual Grid, recall': grid('', [start, wait(2100), click('cell', 5)], 'selected'),
  'Visual Grid, result': grid('', [fail('grid', 0)], 'trend'),
  'Corsi Blocks, lit': corsi('seed="2027-01-15"', [start, wait(1100)], 'block lit'),
  'Corsi Blocks, pressed': onward([wait(2000), click('block', 8)], 'block'),
  'Corsi Blocks, result': corsi('', [fail('corsi', 1)], 'download-trials'),
  'lab, start': lab('recall="backward"', [], 'start'),
  'lab, one digit': onward([start, wait(1100)], 'digits'),
  'lab, practice over': lab('', [trials(true)], 'next'),
  'lab, result': lab('', [trials(true, true, false, false, false)], 'download-trials'),
  'lab, finished runs': onward([click('back')], 'download-trials'),
  'lab, practice failed': lab('recall="backward"', [trials(false)], 'next'),
  'lab, leaving': onward([click('back')], 'stay'),
  'sitting, code': sitting('', [], 'participant'),
  'sitting, task done': onward([enterCode, trials(true, false, false)], 'next'),
  'sitting, hand-in': onward([click('next'), trials(true, false, false)], 'result-code'),

  menu: position('heading="The Friday afternoon memory quiz"', [click('menu')], 'menu-panel'),
  'menu, with a history': menu('', [click('menu')], 'download'),
  'menu, untimed': match(UNTIMED, [click('menu')], 'untimed'),
  'discarded run': position('', [(game) => clearRound(game), click('restart')], 'undo-run'),
  'text to share': position('', [...misplaceTwice, shareWithoutClipboard], 'share'),
  'saved run': match('resume seed="daily"', [matchFirstCard, comeBack], 'continue', ON_A_STREAK),
  'daily result': match('seed="daily"', [win()], 'streak', ON_A_STREAK),
  'daily result, on a return': onward([comeBack], 'result'),
  'daily result, with an archive': match(ARCHIVE, [win()], 'archive', ON_A_STREAK),
  'archive, calendar': onward([click('archive')], 'day'),
  'archive, a past day': onward([click('day', 2)], 'card'),
  'limits, running low': match(
    'seed="screens" move-limit="4" time-limit="20"',
    [...turnTwo, wait(11_000)],
    'card',
  ),
  'limits, lost': { ...onward([wait(11_000)], 'result'), mayGrow: true },
  'prize, won': match('resume', [win()], 'code', { children: PRIZE, mayGrow: true }),
  'prize, on a return': onward([comeBack], 'code'),
  'prize, playing again': onward([click('continue')], 'card'),
  'box cover': match('', [click('boss')], 'cover'),
  'page cover': match('', [click('boss')], 'cover', { shell: 'boss-key="page"' }),
  'own cover': match('', [click('boss')], 'cover', {
    beside: '<p slot="cover">Minutes of the last meeting</p>',
  }),
};
