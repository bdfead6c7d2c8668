import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { asCells, useDemoSite } from '../../support/builder.js';
import { AGREEING_PLATFORM } from '../../support/course-platform.js';
import {
  LONG_WORDS,
  PICTURE_PAIRS,
  PICTURES,
  shiftOnSlowLine,
  shiftsOf,
} from '../../support/layout-shift.js';

const FORTY = Array.from({ length: 40 }, (_, n) => [`window ${n}`, `la ventana ${n}`, 'A note.']);
const DEFINITION = 'is an opening in a wall that lets in light';
const ARTICLE_TEXT = `<p>${'The article goes on around the game. '.repeat(6)}</p>`.repeat(8);
const STRICT = 'My site forbids inline styles: put them in a stylesheet';
/** For a page that the game fills. */
const WINDOW_HEIGHT = 700;
/** Holds up the parser, as a slow connection does in a page that has the script inside it. */
const PAUSE = '<script src="/pause.js"></script>';

describe('the builder’s outputs on a slow connection', () => {
  const site = useDemoSite();
  let published = 0;

  before(() => Object.assign(site.server.routes, PICTURES, { '/pause.js': '' }));

  function publish(page, files = {}) {
    const folder = `/page-${++published}/`;
    for (const [path, body] of Object.entries({ ...files, '': page })) {
      site.server.routes[folder + path] = body;
    }
    return site.server.origin + folder;
  }

  const article = (embed) => ({
    url: publish(`<!doctype html><meta charset="utf-8">
      <meta name="viewport" content="width=device-width"><h1>A lesson</h1>${embed}${ARTICLE_TEXT}`),
  });
  const alone = (url) => ({ url, height: WINDOW_HEIGHT });

  /** Each puts an output where its reader would meet it. */
  const OUTPUTS = {
    snippet: async (builder) => article(await builder.copy('snippet')),
    div: async (builder) =>
      article((await builder.copy('script line')) + (await builder.copy('div'))),
    async 'snippet with a stylesheet'(builder) {
      await builder.goTo('snippet');
      await builder.field(STRICT).check();
      const [rules, markup] = [await builder.copy('stylesheet'), await builder.copy('snippet')];
      await builder.field(STRICT).uncheck();
      return article(`<style>${rules}</style>${markup}`);
    },
    'self-contained snippet': async (builder) =>
      article((await builder.copy('self-contained snippet')) + ARTICLE_TEXT + PAUSE),
    async 'HTML file'(builder) {
      const file = String(await builder.download('HTML file'));
      return alone(publish(file.replace('<script>', `${PAUSE}<script>`)));
    },
    link: async (builder) => alone(await builder.copy('link to the game')),
    async 'link in a frame'(builder) {
      const link = await builder.copy('link to the game');
      return article(`<iframe src="${link}" width="100%" height="${WINDOW_HEIGHT}"></iframe>`);
    },
    async 'course package'(builder) {
      const files = unzipSync(await builder.download('course package'));
      const page = strFromU8(files['index.html']).replace('<head>', `<head>${AGREEING_PLATFORM}`);
      return alone(publish(page, files));
    },
  };

  const pagesOf = (setUp, outputs) =>
    site.open('builder.html', async (builder) => {
      await setUp(builder);
      await builder.measured();
      const pages = {};
      for (const output of outputs) pages[output] = await OUTPUTS[output](builder);
      return pages;
    });

  function holdStill(name, setUp, outputs = Object.keys(OUTPUTS)) {
    it(`do not shift with ${name}`, async () => {
      const pages = await pagesOf(setUp, outputs);
      assert.deepEqual(await shiftsOf(site.browser, pages), {});
    });
  }

  holdStill('long words, in a language that has a file of its own', async (builder) => {
    await builder.paste(asCells(LONG_WORDS));
    await builder.select('Language of the game', 'German');
  });

  holdStill('pictures', (builder) => builder.paste(asCells(PICTURE_PAIRS)));

  it('do not shift where the script comes before the pictures', async () => {
    const { snippet } = await pagesOf(
      (builder) => builder.paste(asCells(PICTURE_PAIRS)),
      ['snippet'],
    );
    assert.equal(await shiftOnSlowLine(site.browser, snippet.url, 375, undefined, 'script'), 0);
  });

  for (const game of ['Memory Match', 'Position Memory', 'Memory Test']) {
    holdStill(game, (builder) => builder.choose(game), ['snippet', 'div', 'HTML file']);
  }

  async function fillTheBox(builder) {
    await builder.field('Fill the box').check();
  }
  holdStill('a game that fills its box', fillTheBox, ['snippet', 'div']);

  async function addTeams(builder) {
    await builder.paste(asCells(FORTY));
    await builder.field('Show a note for each pair').check();
    await builder.field('Questions and answers apart').check();
    await builder.field('Players, or their names').fill('4');
  }
  holdStill('teams and notes', addTeams, ['snippet']);

  async function addDefinitions(builder) {
    const defined = FORTY.map(([word, ...rest]) => [`${word} ${DEFINITION}`, ...rest]);
    await addTeams(builder);
    await builder.field('Players, or their names').fill('');
    await builder.paste(asCells(defined));
    await builder.select('Puzzle', 'One shared puzzle a day');
  }
  holdStill('a daily puzzle of definitions', addDefinitions, ['snippet', 'div']);

  const phrases = [...'abcdefgh'].map((letter) => [`a b c d e f g h i j k l ${letter}`, letter]);
  holdStill(
    'one long word among longer phrases',
    (builder) => builder.paste(asCells([...phrases, ['Kraftfahrzeugsteuer', 'tax']])),
    ['snippet'],
  );

  it('would shift without their styles', async () => {
    const snippet = await site.open('builder.html', (builder) => builder.copy('snippet'));
    const { url } = article(snippet.replace(/ style="[^"]*"/g, ''));
    assert.ok((await shiftOnSlowLine(site.browser, url, 375)) > 0.02);
  });
});
