// Each player here knows only what the accessibility tree and the live regions tell it.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { tone } from '../../support/recordings.js';
import { PAIRS } from '../../support/samples.js';
import { screenReader } from '../../support/access/screen-reader.js';
import { openStage, show } from '../../support/access/stage.js';

const stage = await openStage({ after });

const SOUNDS = PAIRS.map(([alt, word], n) => [{ audio: tone(440 + n), alt }, word]);
const PLACE = /Row \d, column \d/g;

async function open(tag, attributes, deck) {
  await show(stage, { tag, attributes, deck, shows: 'frame' });
  return screenReader(stage);
}

async function clearPositionRound(reader, round) {
  const { said } = await reader.hear(new RegExp(`Round ${round},.*Remember`));
  const layout = [...said.matchAll(/(\w+): (Row \d, column \d)/g)];
  await reader.activate('Hide now');
  await reader.hear(/Put each object back/);
  assert.doesNotMatch(reader.everything(), /column \d, (?!empty)|: Row/, 'the answer is gone');
  for (const [, piece, place] of layout) {
    await reader.activate(piece);
    await reader.hear(new RegExp(`${piece} selected`));
    await reader.activate(place);
  }
}

test('Position Memory', async () => {
  const reader = await open('position-memory');
  await reader.type('Tab');
  for (let round = 1; round <= 5; round++) await clearPositionRound(reader, round);
  await reader.hear(/Run complete\. 1,000 points\. New best/);
  assert.equal(reader.focused(), 'button: Play endless');
});

test('endless Position Memory says each error, and where things were', async () => {
  const reader = await open('position-memory', 'mode="endless"');
  await reader.type('Tab');
  await clearPositionRound(reader, 1);
  const free = (await reader.list('button', 'Row')).filter((name) => name.endsWith('empty'));
  await reader.activate('Hide now');
  await reader.type('1');
  await reader.activate(free[0]);
  await reader.hear(/Wrong cell/);
  await reader.activate(free[1]);
  const { said } = await reader.hear(/Run over\. 200 points/);
  assert.equal(said.match(PLACE).length, 3);
});

for (const [title, deck, given = deck] of [
  ['Memory Match'],
  ['Memory Match with a text deck', PAIRS],
  ['Memory Match with a sound and word deck', PAIRS, SOUNDS],
]) {
  test(title, async () => {
    const reader = await open('memory-match', '', given);
    const places = (await reader.list('button', 'Row')).map((name) => name.match(PLACE)[0]);
    const placesByPair = new Map();

    async function turn(place) {
      await reader.activate(place);
      const { said } = await reader.hear(new RegExp(`^${place}, `));
      const [, face, verdict] = /column \d, (.+?)\.\s*(.*)/.exec(said);
      return { pair: deck?.find((faces) => faces.includes(face)) ?? face, verdict };
    }

    // The first pass hears every card, and the second takes the pairs that luck did not.
    for (const [index, place] of places.entries()) {
      const { pair, verdict } = await turn(place);
      placesByPair.set(pair, [...(placesByPair.get(pair) ?? []), place]);
      if (index % 2 === 0) continue;
      assert.match(verdict, /^(A|No) match/);
      if (verdict.startsWith('A')) placesByPair.delete(pair);
      await reader.hear(/pairs found/);
    }
    for (const [first, second] of placesByPair.values()) {
      assert.deepEqual(await reader.list('button', first), [`${first}, face down`]);
      await turn(first);
      assert.equal((await turn(second)).verdict, 'A match.');
      await reader.hear(/pairs found/);
    }
    assert.match(reader.everything(), /All pairs found\.\s+\d:\d\d/);
    assert.equal(reader.focused(), deck ? 'button: Play again' : 'button: Try Medium');
  });
}

const CHALLENGES = {
  'Number Span': {
    result: '4 digits',
    async listen(reader, endShowing) {
      const { said } = await reader.hear(/\d, \d, \d/);
      await endShowing();
      await reader.hear(/Type the digits/);
      assert.equal(reader.focused(), 'textbox: Type the digits.');
      assert.doesNotMatch(reader.everything(), /\d,? ?\d,? ?\d/, 'the answer is gone');
      return said.match(/\d/g);
    },
    answer: (reader, digits) => reader.type(...digits, 'Enter'),
    spoil: (digits) => digits.slice(1),
  },
  'Sequence Memory': {
    result: '2 steps',
    async listen(reader) {
      const pads = (await reader.list('button')).flatMap(
        (name) => name.match(/\w+(?=, key)/) ?? [],
      );
      const { before } = await reader.hear(/Your turn/);
      const steps = before.join(' ').match(new RegExp(pads.join('|'), 'g'));
      return Object.assign(steps, { pads });
    },
    async answer(reader, steps) {
      for (const pad of steps) await reader.activate(pad);
    },
    spoil: (steps) => [steps.pads.find((pad) => pad !== steps[0])],
  },
  'Corsi Blocks': {
    result: '3 blocks',
    async listen(reader) {
      const { before } = await reader.hear(/Your turn/);
      return before.join(' ').match(/(Top|Middle|Bottom) \w+|Centre/g);
    },
    async answer(reader, blocks) {
      for (const block of blocks) await reader.activate(block);
    },
    spoil: (blocks) => blocks.slice(-1),
  },
  'Visual Grid': {
    result: '4 squares',
    async listen(reader, endShowing) {
      const { said } = await reader.hear(/Row \d/);
      await endShowing();
      await reader.hear(/Choose the squares/);
      assert.doesNotMatch(reader.everything(), /, lit|; Row/, 'the answer is gone');
      return said.match(PLACE);
    },
    async answer(reader, places) {
      for (const place of [...places, 'Submit']) await reader.activate(place);
    },
    spoil: (places) => places.slice(1),
  },
};

for (const [name, { listen, answer, spoil, result }] of Object.entries(CHALLENGES)) {
  for (const isUntimed of [false, true]) {
    test(`${name}${isUntimed ? ', untimed' : ''}`, async () => {
      const reader = await open('memory-test');
      const endShowing = () => isUntimed && reader.activate('Hide now');
      if (isUntimed) {
        await reader.activate('Menu');
        await reader.activate('Untimed', 'switch');
        await reader.activate('Menu');
      }
      await reader.activate(name);
      await reader.activate('Start');
      for (let round = 0; round < 2; round++) {
        await answer(reader, await listen(reader, endShowing));
        await reader.hear(/Correct/);
        assert.equal(reader.focused(), 'button: Next round');
        await reader.activate('Next round');
      }
      await answer(reader, spoil(await listen(reader, endShowing)));
      await reader.hear(new RegExp(`Run over\\. ${result}\\..*Shown: .*Your answer: `));
      assert.equal(reader.focused(), 'button: Try again');
    });
  }
}

test('a covered game leaves only the way back in the tree', async () => {
  const reader = await open('position-memory');
  await reader.activate('Hide the game');
  assert.deepEqual(await reader.list('button'), ['Resume']);
  assert.doesNotMatch(reader.everything(), /Row|Orb|Score/);
  assert.equal(reader.focused(), 'button: Resume');
});
