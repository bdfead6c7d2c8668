// Takes the manual's pictures of the built site: `npm run docs:pictures`. It needs ImageMagick.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { lookOf, lookTokens, PRESETS } from '../builder/presets.ts';
import { launchBrowser } from '../test/support/browser.js';
import { temporaryFolder } from '../test/support/folder.js';
import { withPage } from '../test/support/page.js';
import { gameOn, playwrightDriver } from '../test/support/play.js';
import { matchKnown, move, survey } from '../test/support/players/memory-match.js';
import { skipToQuestion } from '../test/support/players/memory-quiz.js';
import { scriptedClass } from '../test/support/practical.js';
import { serve } from '../test/support/server.js';

const ANIMALS = {
  fox: 'el zorro',
  owl: 'el búho',
  whale: 'la ballena',
  bee: 'la abeja',
  frog: 'la rana',
  crab: 'el cangrejo',
};
const PRODUCTS = ['teapot', 'mug', 'candle', 'plant', 'lamp', 'clock'];
const FIRST_DAY = new Date('2027-03-01T09:00:00Z');
const DAY_MS = 86_400_000;

const picture = (folder, name) => `<img src="/demo/${folder}/${name}.svg" alt="${name}">`;
const table = (rows) =>
  `<table slot="deck">${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`;
const style = (preset, back) => `style='${lookTokens(lookOf(PRESETS[preset]), back).join(';')}'`;

const PAIRS = Object.entries(ANIMALS);
const ANIMAL_DECK = table(PAIRS.map(([name, word]) => [picture('pictures', name), word]));
const PICTURE_DECK = table(PAIRS.map(([name]) => [picture('pictures', name)]));

const server = await serve();
const browser = await launchBrowser();
const shots = temporaryFolder({});
let taken = 0;

/** Calls `act(page, take)`. Each `take(locator)` adds a panel, and the panels' paths are returned. */
async function visit(path, viewport, act) {
  const panels = [];
  const options = {
    browserContext: {
      viewport,
      deviceScaleFactor: viewport.width < 600 ? 1.5 : 1,
      reducedMotion: 'reduce',
      timezoneId: 'UTC',
      locale: 'en-GB',
    },
    prepare: (context) => context.clock.install({ time: FIRST_DAY }),
  };
  await withPage(browser, server.origin + path, options, (page) =>
    act(page, async (subject = page.locator('[part~="frame"]')) => {
      const path = join(shots.path, `${taken++}.png`);
      await page.mouse.move(0, 0);
      await subject.screenshot({ path, omitBackground: true, animations: 'disabled' });
      panels.push(path);
    }),
  );
  return panels;
}

/** Plays the markup's one game on a phone. */
function playOn(markup, act) {
  server.routes['/post.html'] = `<!doctype html><html lang="en-GB">
    <body style="font-family:system-ui"><script defer src="/memory-games.min.js"></script>${markup}`;
  return visit('/post.html', { width: 396, height: 900 }, async (page, take) => {
    const game = gameOn(playwrightDriver(page, { fakeClock: true }), /<([\w-]+)/.exec(markup)[1]);
    await game.ready();
    await act(game, take, page);
  });
}

/** A seeded deal is the same in every visit, so one visit can learn it for the next. */
async function dealOf(markup) {
  let faces;
  await playOn(markup, async (game) => (faces = await survey(game)));
  return faces;
}

/** Matches `count` pairs of a known deal, at a person's pace. */
async function matchSome(game, faces, count, pairs = []) {
  const names = faces.map((face) => pairs.find((pair) => pair.includes(face))?.[0] ?? face);
  for (const name of [...new Set(names)].filter((_, at) => at % 2).slice(0, count)) {
    await move(game, names.indexOf(name), names.lastIndexOf(name));
    await game.driver.wait(6000);
  }
}

async function animals(attributes) {
  const markup = (more) =>
    `<memory-match heading="Los animales" seed="zoo" ${more}>${ANIMAL_DECK}</memory-match>`;
  const faces = await dealOf(markup(''));
  return playOn(markup(attributes), async (game, take) => {
    await matchSome(game, faces, 3, PAIRS);
    await take();
  });
}

/** The fourth day of a streak: its board, and its result. */
async function daily(attributes = '', deck = '') {
  const markup = `<memory-match heading="The Morning Pairs" seed="daily" ${attributes}
    ${style('Broadsheet')}>${deck}</memory-match>`;
  return playOn(markup, async (game, take, page) => {
    async function openDay(day) {
      await page.clock.setSystemTime(FIRST_DAY.getTime() + day * DAY_MS);
      await page.reload();
      await game.ready();
    }
    await openDay(3);
    const faces = await survey(game);
    await page.evaluate(() => window.MemoryGames.clearRecords());
    for (const day of [0, 1, 2]) {
      await openDay(day);
      await matchKnown(game, await survey(game));
      await game.waitFor('result');
    }
    await openDay(3);
    await matchSome(game, faces, 3);
    await take();
    await matchKnown(game, faces);
    await game.waitFor('result');
    await take();
  });
}

async function prize() {
  const markup = `<memory-match heading="Win 10% off" seed="shop" move-limit="12"
    ${style('Shopfront', 'url(/demo/products/logo.svg) center/cover')}>
    ${table(PRODUCTS.map((name) => [picture('products', name)]))}
    <span slot="result" hidden data-code="SPRING10">You win! Here is your prize.</span>
    <a slot="result" hidden data-outcome="completed" href="/shop">Go to the shop</a></memory-match>`;
  const faces = await dealOf(markup);
  return playOn(markup, async (game, take) => {
    await matchSome(game, faces, 3);
    await take();
    await matchKnown(game, faces);
    await game.waitFor('code');
    await take();
  });
}

const quiz = () =>
  playOn(
    `<memory-quiz heading="Los animales" seed="zoo" ${style('Chalkboard')}>${ANIMAL_DECK}</memory-quiz>`,
    async (game, take) => {
      await game.click('start');
      await skipToQuestion(game);
      await take();
    },
  );

const corsi = () =>
  playOn(
    '<memory-test challenge="corsi" seed="blocks" theme="dark"></memory-test>',
    async (game, take, page) => {
      await page.clock.pauseAt(FIRST_DAY.getTime() + DAY_MS);
      await game.click('start');
      await game.waitFor('lit');
      await take();
    },
  );

const builder = () =>
  visit('/demo/builder.html', { width: 1200, height: 900 }, async (page, take) => {
    await page.getByLabel('Heading', { exact: true }).fill('Coffee break');
    await page.getByRole('radio', { name: 'Seaside' }).check();
    const preview = page.frameLocator('game-frame iframe');
    await preview.getByText('Coffee break').waitFor();
    await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
    await take(page);
  });

const results = () =>
  visit('/results.html', { width: 1100, height: 900 }, async (page, take) => {
    const codes = scriptedClass(60).map(({ code }) => code);
    await page.getByLabel('Paste result codes').fill(codes.join('\n'));
    await page.getByRole('button', { name: 'Add', exact: true }).click();
    await page.addStyleTag({ content: '.charts { padding: 1.5rem }' });
    await take(page.locator('.charts').first());
  });

const nBack = () =>
  visit('/demo/n-back/', { width: 412, height: 900 }, async (page, take) => {
    for (let card = 0; card < 2; card++) await page.locator('[part~="next"]').click();
    await take();
  });

/** Side by side, and in a palette to keep the file small. */
function save(path, panels) {
  const gaps = ['-bordercolor', 'none', '-border', '10', '-background', 'none'];
  const palette = ['+dither', '-colors', '255', '-strip'];
  execFileSync('convert', [...panels, ...gaps, '-gravity', 'center', '+append', ...palette, path]);
}

try {
  const [, result] = await daily();
  save('docs/screenshot.png', [...(await animals('')), result, ...(await corsi())]);
  save('docs/guides/daily-puzzle.png', await daily('archive="2027-03-01"', PICTURE_DECK));
  save('docs/guides/prize-game.png', await prize());
  const teams = await animals(`players="Foxes, Owls" ${style('Chalkboard')}`);
  save('docs/guides/lesson.png', [...teams, ...(await quiz())]);
  save('docs/guides/game-for-my-page.png', await builder());
  save('docs/guides/class-practical.png', await results());
  save('docs/guides/write-a-game.png', await nBack());
} finally {
  shots.remove();
  await Promise.all([browser.close(), server.close()]);
}
