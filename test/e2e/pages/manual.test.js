// Runs the manual's snippets that have no suite of their own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { compileScript, parse } from 'vue/compiler-sfc';
import { playMemoryQuiz } from '../../support/players/memory-quiz.js';
import { serveCourse } from '../../support/course-platform.js';
import { recipe } from '../../support/docs.js';
import { gameOn, play } from '../../support/play.js';
import { tone } from '../../support/recordings.js';
import { DIST } from '../../support/server.js';
import { finish, readyGame, matchOnePair, stored } from '../../support/finish.js';
import {
  SCRIPT,
  SCRIPT_PATH,
  TAGS,
  browser,
  openHost,
  scriptOf,
  site,
} from '../../support/host-page.js';
import { bundle, PAIRS, picture } from '../../support/samples.js';

const SNIPPET = recipe('memory-games', 'html');

const styleOf = ({ page }, selector, property) =>
  page
    .locator(selector)
    .first()
    .evaluate((node, name) => getComputedStyle(node)[name], property);

for (const tag of TAGS) {
  test(`the README's snippet plays <${tag}>`, async (t) => {
    const host = await openHost(t, { script: '', body: SNIPPET.replaceAll('memory-match', tag) });
    await finish(host, tag === 'memory-test' ? 'grid' : tag);
  });
}

test("the README's snippet holds the game's place, and says nothing meanwhile", async (t) => {
  const { page } = await openHost(t, {
    script: '',
    body: SNIPPET.replace(/<script.*<\/script>/, ''),
  });
  const heights = async () => {
    const found = [];
    for (const width of [304, 375, 800]) {
      await page.setViewportSize({ width, height: 800 });
      found.push(await page.evaluate(() => document.body.offsetHeight));
    }
    return found;
  };
  const held = await heights();
  assert.equal(await page.evaluate(() => document.body.innerText), '');
  await page.addScriptTag({ url: SCRIPT_PATH });
  await page.locator('[part~=card]').first().waitFor();
  assert.deepEqual(await heights(), held);
});

test('the closing message shows on a completed run', async (t) => {
  const host = await openHost(t, { body: recipe('A closing message', 'html') });
  assert.ok(await host.page.getByText('20% off').isHidden());
  await finish(host, 'position-memory');
  for (const text of ['20% off', 'MEMORY20', 'Go to the shop'])
    assert.ok(await host.page.getByText(text).first().isVisible(), text);
  assert.ok(await host.page.getByText('10% off your').isHidden());
});

test('the form in the result is sent by a winner', async (t) => {
  site.routes['/enter'] = '<!doctype html><title>Entered</title>';
  const host = await openHost(t, { body: recipe('A form in the result', 'html') });
  await finish(host, 'memory-match');
  await host.page.getByLabel('Email').fill('a@example.org');
  const sent = host.page.waitForRequest('**/enter');
  await host.page.getByText('Enter the draw').click();
  assert.equal((await sent).postData(), 'email=a%40example.org');
});

test('the dated decks give the day’s own', async (t) => {
  const host = await openHost(t, { body: recipe('Dated decks', 'html') });
  const [{ text }] = await (await readyGame(host, 'memory-match')).parts('frame');
  assert.match(text, /Animals.*No\. 15/s);
});

test('the `fit` snippet fills its box', async (t) => {
  const { page } = await openHost(t, { body: recipe('Size', 'html') });
  const { width, height } = await page.locator('[part=frame]').boundingBox();
  assert.deepEqual([width, height], [624, 720]);
});

test('the div form passes its options on', async (t) => {
  const host = await openHost(t, {
    body: recipe('The div form', 'html').replace('>', ' data-storage="session">'),
  });
  const end = await finish(host, 'memory-match', { isStored: false });
  assert.equal(end.variant, 'medium');
  assert.deepEqual(await host.page.evaluate(() => Object.keys(sessionStorage)), ['memory_best']);
});

test('the table deck plays, and the property replaces it', async (t) => {
  site.routes['/owl.svg'] = picture('brown');
  const host = await openHost(t, { body: recipe("The page's own deck", 'html') });
  const pairsOf = (...texts) => texts.map((text) => text.split('='));
  await finish(host, 'memory-match', { pairs: pairsOf('dog=perro', 'cat=gato', 'bird=pájaro') });

  await host.page.evaluate(recipe("The page's own deck", 'js'));
  await host.page.locator('[part=board]:not([aria-busy])').waitFor();
  await finish(host, 'memory-match', { pairs: pairsOf('2 + 2=4', 'dog=perro', 'An owl=owl') });
});

function serveRecordings() {
  const files = ['/bark.wav', '/cat.wav', '/miaow.wav'];
  const sound = Buffer.from(tone(440).split(',')[1], 'base64');
  for (const file of files) site.routes[file] = (_, response) => response.end(sound);
  return files;
}

test('the deck of recordings has its sounds in one half and its words in the other', async (t) => {
  serveRecordings();
  const { page } = await openHost(t, { body: recipe('Recordings', 'html') });
  await page.locator('[part=board]:not([aria-busy])').waitFor();
  await page.locator('[part~=first]').first().click();
  await page.locator('[part~=second]').first().click();
  assert.match(await page.locator('[part~=first][part~=face-up]').ariaSnapshot(), /A (bark|miaow)/);
  assert.match(await page.locator('[part~=second][part~=face-up]').ariaSnapshot(), /dog|cat/);
});

test('a deck of recordings plays in the div form, and asks only for its own files', async (t) => {
  const files = serveRecordings();
  const [table] = /<table.*<\/table>/s.exec(recipe('Recordings', 'html'));
  const body = `<div data-memory-game="memory-match" data-players="Red, Blue" data-sides>${table}</div>`;
  const { page, problems } = await openHost(t, { body });
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.reload();
  await page.locator('[part=board]:not([aria-busy])').waitFor();
  await page.locator('[part~=first]').first().click();
  assert.match(await page.getByRole('status').textContent(), /A (bark|miaow)/);
  assert.equal(await page.locator('[part~=player]').count(), 2);
  assert.deepEqual([...new Set(asked)].filter((path) => !/\.(html|js)$/.test(path)).sort(), files);
  assert.deepEqual(problems, []);
});

test("the page's own cover takes the game's place", async (t) => {
  const { page } = await openHost(t, { body: recipe('The boss key', 'html') });
  await page.locator('[part=boss]').click();
  assert.ok(await page.getByText('parking committee').isVisible());
  assert.ok(await page.locator('[part=frame]').isHidden());
});

test('a record waits for consent', async (t) => {
  const host = await openHost(t, { body: recipe('For part of a page', 'html') });
  await finish(host, 'position-memory', { isStored: false });
  assert.equal(await stored(host, 'position_memory_best'), null);
  await host.page.evaluate(recipe('For part of a page', 'js'));
  assert.deepEqual(await stored(host, 'position_memory_best'), { classic: 1000 });
});

test('the theming snippets restyle the games', async (t) => {
  const rules = [recipe('Theming', 'css'), recipe('Light and dark', 'css'), recipe('Parts', 'css')];
  const host = await openHost(t, { head: `<style>${rules.join('')}</style>` });
  await matchOnePair(host);
  assert.equal(await styleOf(host, '[part=frame]', 'backgroundColor'), 'rgb(253, 246, 233)');
  assert.equal(await styleOf(host, '[part=frame]', 'colorScheme'), 'light dark');
  assert.equal(await styleOf(host, '[part~=matched]', 'opacity'), '0.6');
  await host.page.locator('[part~=challenge]').first().click();
  assert.equal(await styleOf(host, 'memory-test [part~=button]', 'textTransform'), 'uppercase');
});

test('the formula gives the frame’s height', async (t) => {
  const { page } = await openHost(t, { body: '<memory-match></memory-match><hr>' });
  for (const column of [250, 375, 480]) {
    await page.setViewportSize({ width: column + 16, height: 800 });
    const formula = recipe('Size', 'text').replace('×', '*').replace('width', `${column}px`);
    await page.$eval('hr', (rule, css) => (rule.style = css), `border:0;height:calc(${formula})`);
    const heightOf = async (selector) => (await page.locator(selector).boundingBox()).height;
    assert.equal(Math.round(await heightOf('[part=frame]')), Math.round(await heightOf('hr')));
  }
});

test('the rule for pictures has them fill their cards', async (t) => {
  const host = await openHost(t, { body: '<memory-match></memory-match>' });
  await host.page.$eval('memory-match', (game) => {
    const photo = (width) => Object.assign(document.createElement('canvas'), { width }).toDataURL();
    game.deck = [250, 260].map((width) => Array(2).fill({ src: photo(width), alt: `${width}` }));
  });
  await host.page.locator('[part=board]:not([aria-busy])').waitFor();
  await host.page.locator('[part~=card]').first().click();
  assert.equal(await styleOf(host, '[part~=face]', 'objectFit'), 'contain');
  await host.page.addStyleTag({ content: recipe('Pictures', 'css') });
  assert.equal(await styleOf(host, '[part~=face]', 'objectFit'), 'cover');
});

test('the daily puzzle’s result and streak are there on a return', async (t) => {
  const host = await openHost(t, { body: recipe('The daily puzzle', 'html') });
  const end = await finish(host, 'memory-match');
  assert.deepEqual([end.seed, end.streak], ['2026-06-15', 1]);
  await host.page.reload();
  await host.page.locator('[part=result]', { hasText: '1-day streak' }).waitFor();
});

test('the shell tells the two trackers that it names', async (t) => {
  function first() {
    window.sent = [];
    window.gtag = (_, name) => window.sent.push(`ga4 ${name}`);
    window.plausible = (name) => window.sent.push(`plausible ${name}`);
  }
  const { page } = await openHost(t, { body: recipe('Analytics', 'html'), first });
  await page.locator('[part~=card]').first().click();
  assert.deepEqual(await page.evaluate(() => window.sent), [
    'ga4 game_start',
    'plausible game_start',
  ]);
});

test('Spanish needs no file, and German plays from its own', async (t) => {
  const spanish = await openHost(t, { body: recipe('Languages', 'html') });
  await spanish.page.getByRole('button', { name: 'Reiniciar' }).waitFor();
  const german = await openHost(t, { script: '', body: recipe('Loading a language', 'html') });
  await german.page.getByRole('button', { name: 'Neustart' }).waitFor();
});

for (const script of [SCRIPT, recipe('The single script or the loader', 'html')]) {
  test(`a module changes a message, below ${script}`, async (t) => {
    const change = recipe('Change a message, or add a language', 'js');
    const head = `<script type="module">${change}</script>`;
    const body = '<memory-test></memory-test>';
    const { page } = await openHost(t, { script, head, body, realClock: true });
    await page.locator('[part=heading]', { hasText: 'Brain break' }).waitFor();
  });
}

test('a course package of one’s own reports to the platform', async (t) => {
  const built = (name) => [name, readFileSync(join(DIST, name))];
  const course = await serveCourse(browser, {
    'index.html': `<!doctype html>${recipe('In a package of your own', 'html')}`,
    ...Object.fromEntries(['scorm.min.js', 'memory-games.min.js'].map(built)),
  });
  t.after(course.close);
  const log = await course.launch({}, (driver) => play(driver, 'memory-match'));
  assert.deepEqual(
    [log.committed.core.lesson_status, log.errors, log.stored],
    ['completed', [], 0],
  );
});

test('the quiz’s snippet plays a round with its own script', async (t) => {
  const host = await openHost(t, { body: recipe('Memory Quiz', 'html'), script: '' });
  const game = gameOn(host.driver, 'memory-quiz');
  await game.ready();
  const pairs = [
    ['fox', 'el zorro'],
    ['owl', 'el búho'],
    ['bee', 'la abeja'],
  ];
  await playMemoryQuiz(game, { pairs });
  assert.match((await game.waitFor('result')).text, /3\/3/);
});

test('the Vue component compiles with its options, and reports the score', async (t) => {
  let templateOptions;
  new Function('vue', recipe('Vue', 'js'))(({ template }) => (templateOptions = template));
  const { content } = compileScript(
    parse(recipe('Vue', 'vue'), { templateParseOptions: templateOptions.compilerOptions })
      .descriptor,
    {
      id: 'lesson',
      genDefaultAs: 'Lesson',
      inlineTemplate: true,
      templateOptions,
    },
  );
  const application = await bundle(
    `${content}
    import { createApp } from 'vue';
    createApp(Lesson, { onScore: (ms) => (window.score = ms) }).mount('main');`,
    {
      define: { 'process.env.NODE_ENV': '"production"' },
      // `npm test` does not build the modules.
      alias: { 'memory-games': join(DIST, 'memory-games.min.js') },
    },
  );
  const host = await openHost(t, { script: scriptOf(application, 'defer'), body: '<main></main>' });
  const { score } = await finish(host, 'memory-match', { pairs: PAIRS });
  assert.equal(await host.page.evaluate(() => window.score), score);
});
