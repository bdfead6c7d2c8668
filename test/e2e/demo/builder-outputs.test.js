import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import {
  asCells,
  assertAwkwardDeckPlays,
  AWKWARD_PAIRS,
  useDemoSite,
} from '../../support/builder.js';
import { temporaryFolder } from '../../support/folder.js';
import { BUNDLE, DIST } from '../../support/server.js';
import { assertPlays, useVisitor } from '../../support/visitor.js';

const PARAGRAPH = `<p>${'The article goes on around the game. '.repeat(6)}</p>`;
const article = (embed, head = '') =>
  `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">${head}
  <h1>A lesson</h1>${embed}${PARAGRAPH.repeat(8)}`;

describe('what the builder hands over', () => {
  const site = useDemoSite();
  const visit = useVisitor();
  const folder = temporaryFolder();
  const outputs = {};
  after(folder.remove);

  function publish(body) {
    const path = `/page-${Object.keys(site.server.routes).length}.html`;
    site.server.routes[path] = body;
    return site.server.origin + path;
  }

  before(() =>
    site.open('builder.html', async (builder) => {
      await builder.paste(asCells(AWKWARD_PAIRS));
      await builder.choose('Seaside');
      await builder.select('Language of the game', 'French');
      await builder.goTo('HTML file');
      await builder.field('Title of the page').fill('</title> & more');
      for (const name of ['snippet', 'div', 'script line', 'self-contained snippet']) {
        outputs[name] = await builder.copy(name);
      }
      for (const name of ['HTML file', 'script', 'plugin']) {
        outputs[name] = await builder.download(name);
      }
      await builder.preview.locator('[lang="fr"] td').first().waitFor({ state: 'attached' });
      outputs.preview = await builder.preview.locator('td').allTextContents();
      await builder.goTo('snippet');
      await builder.field('My site forbids inline styles: put them in a stylesheet').check();
      outputs.strict = await builder.copy('snippet');
      outputs.stylesheet = await builder.copy('stylesheet');
      await builder.field('My site forbids inline styles: put them in a stylesheet').uncheck();
      await builder.field('Address of the script').fill('/js/games.js');
      outputs.hosted = await builder.copy('snippet');
    }),
  );

  const assertWorks = (address, more) =>
    visit(address, async (driver, page) => {
      await assertAwkwardDeckPlays(driver, page, 'fr');
      await more?.(page);
    });

  it('has text as it was typed in the preview', () => {
    assert.deepEqual(outputs.preview, AWKWARD_PAIRS.flat());
  });

  it('includes the plugin, with the built script', async () => {
    const bundle = await readFile(BUNDLE);
    assert.ok(outputs.plugin.equals(await readFile(join(DIST, 'memory-games-wordpress.zip'))));
    assert.ok(bundle.equals(unzipSync(outputs.plugin)['memory-games/memory-games.min.js']));
  });

  it('plays as a one-line snippet', () => {
    assert.doesNotMatch(outputs.snippet, /\n/);
    return assertWorks(publish(article(outputs.snippet)));
  });

  it('plays in its language from the one script that was downloaded', () => {
    site.server.routes['/js/games.js'] = outputs.script;
    return assertWorks(publish(article(outputs.hosted)));
  });

  it('plays as a div', () => assertWorks(publish(article(outputs.div, outputs['script line']))));

  it('plays as a self-contained snippet, with no file beside it', () => {
    folder.write('pasted.html', article(outputs['self-contained snippet']));
    return assertWorks(pathToFileURL(join(folder.path, 'pasted.html')).href);
  });

  it('plays as an HTML file from disk', () => {
    folder.write('game.html', outputs['HTML file']);
    return assertWorks(pathToFileURL(join(folder.path, 'game.html')).href, async (page) =>
      assert.equal(await page.title(), '</title> & more'),
    );
  });

  it('plays under a policy that forbids inline styles', () => {
    site.server.routes['/game.css'] = outputs.stylesheet;
    const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'";
    const head = `<meta http-equiv="Content-Security-Policy" content="${policy}"><link rel="stylesheet" href="/game.css">`;
    return assertWorks(publish(article(outputs.strict, head)));
  });

  it('carries another game’s options into the div', async () => {
    const embed = await site.open('builder.html', async (builder) => {
      await builder.choose('Memory Test');
      await builder.select('Challenge', 'Sequence Memory');
      await builder.select('Recall', 'Backward');
      await builder.field('Start with sound on').check();
      return (await builder.copy('div')) + (await builder.copy('script line'));
    });
    await visit(publish(article(embed)), async (driver, page) => {
      await page.locator('[part~="mute"]').waitFor();
      await assertPlays(driver, 'sequence', { rounds: 1, end: { recall: 'backward', score: 1 } });
    });
  });
});
