import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { GAMES, play, recordedEvents } from '../../support/play.js';
import { keyboardDriver } from '../../support/drivers/keyboard.js';
import { PAIRS } from '../../support/samples.js';
import { openStage, show } from '../../support/access/stage.js';

const stage = await openStage({ after });

const RUNS = [
  ...Object.keys(GAMES).map((name) => ({ name, confirm: 'Enter' })),
  { name: 'memory-match', confirm: 'Space', attributes: 'pace="self" seed="daily"', deck: PAIRS },
  { name: 'number-span', confirm: 'Space', attributes: 'pace="self" recall="backward"' },
  { name: 'sequence', confirm: 'Space', attributes: 'pace="self" recall="backward" sound' },
  { name: 'grid', confirm: 'Space', attributes: 'pace="self"' },
];

const focusedPart = () =>
  stage.page.evaluate(() => window.probes.all(':focus')[0]?.getAttribute('part'));

for (const { name, confirm, attributes = '', deck } of RUNS) {
  test(`${name} is finished with Tab, arrows and ${confirm} ${attributes}`, async () => {
    const { tag, end } = GAMES[name];
    await show(stage, { tag, attributes, deck, shows: 'frame' });

    await play(keyboardDriver(stage.driver, confirm), name, { pairs: deck });

    const { detail } = (await recordedEvents(stage.driver, 'game-end')).at(-1);
    assert.deepEqual(detail, { ...detail, ...end });
    assert.match(
      await focusedPart(),
      /restart|retry|next|endless|share/,
      'focus is on the next thing to do',
    );
  });
}

test('a board is one Tab stop, and Tab leads out of the game', async () => {
  await show(stage, { tag: 'memory-match', attributes: 'seed="stops"', shows: 'card' });
  const stops = [];
  for (let count = 0; count < 5; count++) {
    await stage.driver.press('Tab');
    stops.push(await focusedPart());
  }
  assert.deepEqual(stops, ['boss', 'menu', 'card', 'button restart', undefined]);
});
