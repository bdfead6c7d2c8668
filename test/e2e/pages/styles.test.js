import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { appearanceOf } from '../../support/access/appearance.js';
import { finish, readyGame } from '../../support/finish.js';
import { embed, openHost, TAGS } from '../../support/host-page.js';

describe('host CSS', () => {
  const STYLES = {
    'a small root font': 'html { font-size: 62.5% }',
    'a reset': '* { margin: 0; padding: 0; border: 0 }',
    'hidden empty elements': 'div:empty, p:empty, span:empty { display: none }',
    'inherited spacing, case and colour':
      'body { letter-spacing: 0.3em; line-height: 3; text-transform: uppercase; color: hotpink }',
    'other inherited text styles': `body { font-size: 28px; font-style: italic; font-weight: 700;
      font-variant: small-caps; text-align: right; text-indent: 3em; text-shadow: 0 0 2px red;
      white-space: pre; word-break: break-all; word-spacing: 1em; hyphens: auto; fill: red }`,
    'rules for every element':
      '* { box-sizing: border-box; font-size: 11px; line-height: 1; color: gray; outline: 0 } button, svg, table { display: none !important }',
  };
  let expected;

  for (const [name, css] of Object.entries(STYLES)) {
    test(name, async (t) => {
      expected ??= await appearanceOf(await openHost(t));
      const host = await openHost(t, { head: `<style>${css}</style>` });
      assert.deepEqual(await appearanceOf(host), expected);
      await finish(host, 'grid');
    });
  }

  test('hidden still hides a game and a shell', async (t) => {
    const body = TAGS.map((tag) => embed(tag, 'hidden') + embed(tag, 'id="later"', 'hidden'));
    const host = await openHost(t, { body: body.join('') });
    for (const tag of TAGS) await readyGame(host, tag);
    assert.equal(await host.page.locator('[part~="frame"]').count(), 6);
    assert.equal(await host.page.locator('[part~="frame"]:visible').count(), 0);
    await host.page.evaluate(() => (document.querySelector('memory-test').hidden = false));
    await finish(host, 'sequence');
  });
});
