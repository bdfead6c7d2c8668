import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openHost } from '../../support/host-page.js';

const ARTICLE = '<p style="height: 600px">An article</p>';

for (const [challenge, part] of [
  ['corsi', 'block'],
  ['grid', 'cell'],
  ['sequence', 'pad'],
]) {
  test(`on a phone on its side, ${challenge} is in view before it lights, and hints at an early press`, async (t) => {
    const body = `${ARTICLE}<memory-test challenge="${challenge}"></memory-test>${ARTICLE}`;
    const { page } = await openHost(t, { body });
    await page.setViewportSize({ width: 844, height: 390 });
    const start = page.locator('[part~=start]');
    await page.locator('memory-test').scrollIntoViewIfNeeded();
    await start.evaluate((button) => button.scrollIntoView({ block: 'center' }));
    const seen = await start.evaluate(async (button, part) => {
      const root = button.getRootNode();
      button.click();
      const { top, bottom } = root.querySelector('[part=board]').getBoundingClientRect();
      root.querySelector(`[part~=${part}]`).click();
      return { top, bottom, said: root.querySelector('[aria-live]').textContent };
    }, part);
    assert.ok(seen.top >= 0 && seen.bottom <= 390, JSON.stringify(seen));
    assert.match(seen.said, /Not yet/);
  });
}
