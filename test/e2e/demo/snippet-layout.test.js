import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { useDemoSite } from '../../support/builder.js';
import { recipe } from '../../support/docs.js';
import { newVisitor, openPage } from '../../support/page.js';

const ARTICLES = [
  'display:block',
  'display:grid',
  'display:grid;justify-items:center',
  'display:flex;flex-direction:column',
  'display:flex;flex-direction:column;align-items:center',
];
const STRICT = 'My site forbids inline styles: put them in a stylesheet';

describe('a snippet is as wide as it may be, and centred, in any article', () => {
  const site = useDemoSite();
  const snippets = {
    README: recipe('memory-games', 'html'),
    manual: recipe('The snippet', 'html'),
  };

  before(() =>
    site.open('builder.html', async (builder) => {
      snippets.div = (await builder.copy('script line')) + (await builder.copy('div'));
      snippets.builder = await builder.copy('snippet');
      await builder.field(STRICT).check();
      const rules = await builder.copy('stylesheet');
      snippets.stylesheet = `<style>${rules}</style>${await builder.copy('snippet')}`;
    }),
  );

  /** Runs in a page. */
  function layOut([article, rule]) {
    document.querySelector('article').style.cssText = article;
    document.querySelector('#cap').textContent = rule;
    const frame = document.querySelector('memory-match').shadowRoot.querySelector('[part=frame]');
    const { left, width } = frame.getBoundingClientRect();
    return { left, width, pageWidth: document.documentElement.scrollWidth };
  }

  for (const name of ['README', 'manual', 'builder', 'stylesheet', 'div']) {
    it(name, async (t) => {
      site.server.routes[`/${name}`] =
        `<!doctype html><style id="cap"></style><body style="margin:0 16px"><article><p>Text.</p>${snippets[name]}</article>`;
      const visitor = await newVisitor(t, site.browser);
      const { page } = await openPage(visitor, `${site.server.origin}/${name}`);
      await page.locator('[part~=card]').first().waitFor();

      for (const [pageWidth, rule, width, articles = ARTICLES] of [
        [320, '', 288],
        [1000, '', 480],
        [1000, 'body{--game-max-width:320px}', 320],
        [1000, 'body{--game-max-width:700px}', 700],
        [1000, 'memory-match{--game-max-width:700px}', 700, ARTICLES.slice(0, 2)],
        [1000, 'body{--game-max-width:none}', 968, ARTICLES.slice(0, 2)],
      ]) {
        await page.setViewportSize({ width: pageWidth, height: 1200 });
        for (const article of articles) {
          assert.deepEqual(
            await page.evaluate(layOut, [article, rule]),
            { left: (pageWidth - width) / 2, width, pageWidth },
            `${article} at ${pageWidth} px ${rule}`,
          );
        }
      }
    });
  }
});
