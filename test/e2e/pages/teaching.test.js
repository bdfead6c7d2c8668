import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { recipe } from '../../support/docs.js';
import { gameOn, play } from '../../support/play.js';
import { playLabTrials } from '../../support/players/memory-test.js';
import { SCRIPT, openHost, pageOf, publish, site } from '../../support/host-page.js';
import { keyboardDriver } from '../../support/drivers/keyboard.js';
import { installProbes } from '../../support/access/probes.js';
import { quickDriver } from '../../support/drivers/quick.js';

async function open(driver, challenge) {
  const game = gameOn(driver, 'memory-test');
  await game.ready();
  await game.click(`challenge ${challenge}`);
  return game;
}

test('the first snippet measures a Corsi span by keyboard alone', async (t) => {
  const body = recipe('The lab procedure', 'html');
  const inMain = `<main>${body}</main>`;
  const { driver } = await openHost(t, { script: '', body: inMain, first: installProbes });
  const game = await open(keyboardDriver(driver, 'Enter'), 'corsi');
  await playLabTrials(game, 'corsi', [true, true, true, false, true, false, false]);
  const [{ text }] = await game.parts('result');
  assert.match(text.replace(/\s+/g, ' '), /3 blocks.*Correct trials 3 Span × correct 9/);
});

test('the diagram has each block where the board has it', async (t) => {
  const drawn = recipe('The trials file', 'text')
    .split('\n')
    .flatMap((line, y) =>
      [...line.matchAll(/\d/g)].map(({ 0: block, index: x }) => ({ block: +block, x, y })),
    );
  const { page } = await openHost(t, { body: '<memory-test challenge="corsi"></memory-test>' });
  await page.locator('[part~=start]').click();
  const blocks = await page.locator('[part~=block]').all();
  const shown = await Promise.all(
    blocks.map(async (one, block) => ({ block, ...(await one.boundingBox()) })),
  );
  const along = (axis, places) =>
    places.toSorted((a, b) => a[axis] - b[axis]).map(({ block }) => block);
  for (const axis of ['x', 'y']) assert.deepEqual(along(axis, drawn), along(axis, shown), axis);
});

test('the recipe posts each trial with the code, and says when one is lost', async (t) => {
  const received = [];
  site.routes['/trials'] = async (request, response) => {
    received.push(await json(request));
    response.writeHead(received.length < 3 ? 204 : 500).end();
  };
  const body = recipe("Collecting a class's trials", 'html');
  const { page, driver } = await openHost(t, { script: '', body });
  const game = gameOn(driver, 'memory-test');
  await game.ready();
  await page.getByLabel('Participant code').fill('P007');
  await page.keyboard.press('Enter');
  await playLabTrials(game, 'number-span', [true, false, false]);
  await page.getByText('A trial was not sent').waitFor();

  assert.deepEqual(
    received.map(({ participant, trial, correct }) => `${participant} ${trial} ${correct}`).sort(),
    ['P007 0 true', 'P007 1 false', 'P007 2 false'],
  );
});

test('a sitting goes on after a real reload, and its code never reaches a tracker', async (t) => {
  const body = `<script>dataLayer = []</script><game-shell analytics="gtm">${recipe('A sitting', 'html')}</game-shell>`;
  const { page, driver } = await openHost(t, { script: '', body });
  const game = gameOn(driver, 'memory-test');
  await game.ready();
  await page.getByLabel('Participant code').fill('P007');
  await page.keyboard.press('Enter');
  await playLabTrials(game, 'number-span', [true, true, false]);
  await page.reload();
  await game.ready();
  await playLabTrials(game, 'number-span', [false, false]);
  await game.click('next');
  await playLabTrials(game, 'number-span', [true, false, false]);
  const [{ text }] = await game.parts('result');
  assert.match(text.replace(/\s+/g, ' '), /MT-P007-\w{19} .*forward 3 digits.*backward 0 digits/);
  const tracked = await page.evaluate(() => JSON.stringify(window.dataLayer));
  assert.match(tracked, /number-span/);
  assert.doesNotMatch(tracked, /P007/);
});

test('a frame that forbids downloads still gives up both files, as text', async (t) => {
  const src = publish(pageOf({ script: SCRIPT, body: '<memory-test></memory-test>' }));
  const body = `<iframe sandbox="allow-scripts allow-same-origin" src="${src}" width="500" height="700"></iframe>`;
  const { page } = await openHost(t, { script: '', body });
  const [, frame] = page.frames();
  const driver = quickDriver(frame);
  const game = gameOn(driver, 'memory-test');
  const offered = () => frame.getByLabel('If no file was saved').inputValue();
  await play(driver, 'grid', { rounds: 0 });

  await game.click('download-trials');
  assert.match(await offered(), /^challenge,protocol,.*\ngrid,game,timed,forward,1,3,/);
  for (const part of ['menu', 'download']) await game.click(part);
  assert.match(await offered(), /^when,.*,local_time\n.*,grid,0,squares,/);
});
