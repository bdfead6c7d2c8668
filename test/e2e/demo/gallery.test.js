import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { assertAccessible, useDemoSite } from '../../support/builder.js';
import { recipe } from '../../support/docs.js';
import { newVisitor, openPage } from '../../support/page.js';
import { gameOn } from '../../support/play.js';
import { DIST, ROOT } from '../../support/server.js';
import { assertPlays, useVisitor } from '../../support/visitor.js';
import { picture } from '../../support/samples.js';

const { PRESETS } = await tsImport('../../../builder/presets.ts', import.meta.url);

const namesIn = (folder) => readdirSync(join(ROOT, folder)).map((file) => file.split('.')[0]);
const speaks = (page, lang) => page.locator(`#tried [part="frame"][lang="${lang}"]`).waitFor();

describe('the gallery', () => {
  const site = useDemoSite();
  const visit = useVisitor();

  it('ends the shop’s game with its coupon, logs it, and deletes what it kept', () =>
    visit(site.address, async (driver, page) => {
      const coupon = page.locator('#prize [part~="code"]', { hasText: 'HOME20' });
      await page.locator('#shop').scrollIntoViewIfNeeded();
      assert.equal(await coupon.isVisible(), false);
      await assertPlays(driver, 'memory-match', { selector: '#prize' });
      assert.ok(await coupon.isVisible());

      await page.getByText('Event log').click();
      const end = page.locator('event-log li', { hasText: 'game-end' });
      assert.match(await end.textContent(), /outcome: completed/);

      const kept = () => page.evaluate(() => localStorage.length);
      assert.ok(await kept());
      await page.getByRole('button', { name: 'Delete what they keep' }).click();
      assert.equal(await kept(), 0);
    }));

  it('goes on with the newsroom’s daily puzzle after a reload', () =>
    visit(site.address, async (driver, page) => {
      const game = gameOn(driver, '#daily');
      await page.locator('#daily').scrollIntoViewIfNeeded();
      await game.ready();
      assert.match(
        await page.locator('#daily [part="frame"]').innerText(),
        /stall|Look up|wild|sea/,
      );
      assert.equal(await page.locator('#daily [part~="card"]').count(), 12);
      await game.click('card', 0);
      await page.reload();
      await page.locator('#daily').scrollIntoViewIfNeeded();
      await page.locator('#daily [part~="continue"]').waitFor();
    }));

  it('has a lesson with teams, sides and notes, whose every recording can be played', () =>
    site.open('', async ({ page }) => {
      await page.locator('#lesson').scrollIntoViewIfNeeded();
      const part = (name) => page.locator(`#lesson [part~="${name}"]`);
      await part('second').nth(5).waitFor();
      assert.match((await part('player').allInnerTexts()).join(), /Foxes.*Owls/s);
      assert.equal(await page.locator('#lesson td:nth-child(3)').count(), 8);
      const words = await page.locator('.words li:has(img) [lang=es]').allInnerTexts();
      assert.deepEqual([words.length, words[2]], [8, 'la ballena']);

      const seconds = await page.locator('#lesson td audio').evaluateAll((recordings) => {
        const decode = async ({ src }) => {
          const bytes = await (await fetch(src)).arrayBuffer();
          return (await new OfflineAudioContext(1, 1, 22050).decodeAudioData(bytes)).duration;
        };
        return Promise.all(recordings.map(decode));
      });
      assert.equal(seconds.filter((length) => length > 0.5).length, 8);
    }));

  it('dresses any game in each look, and shows the look’s source', () =>
    site.open('', async ({ page, choose }) => {
      const looks = Object.keys(PRESETS);
      const surfaces = new Set();
      await choose('Position Memory');
      for (const look of looks) {
        await page.locator(`input[value="${look}"]`).check();
        const frame = page.locator('position-memory#tried [part="frame"]');
        surfaces.add(await frame.evaluate((node) => getComputedStyle(node).backgroundColor));
        assert.ok(
          (await page.locator('#look-source pre').textContent()).includes(PRESETS[look].accent),
        );
      }
      assert.equal(surfaces.size, looks.length);
    }));

  it('offers every language, and agrees with its game after Back', () =>
    site.open('', async ({ page, field, choose }) => {
      await choose('Memory Match');
      for (const lang of [...namesIn('src/locales'), 'ar']) {
        await field('Language').selectOption(lang);
        await speaks(page, lang);
      }
      await page.getByRole('link', { name: 'Read the manual' }).click();
      await page.goBack();
      await page.locator('#tried').scrollIntoViewIfNeeded();
      await speaks(page, await field('Language').inputValue());
      const game = await page.locator('input[name="game"]:checked').inputValue();
      assert.equal(await page.locator(`${game}#tried`).count(), 1);
    }));

  it('goes back to the game’s language where a download fails, and can try again', async (t) => {
    const context = await newVisitor(t, site.browser);
    await context.route('**/locales/de.js', (route) => route.abort(), { times: 1 });
    const { page } = await openPage(context, site.address);
    const menu = page.getByLabel('Language', { exact: true });
    await menu.scrollIntoViewIfNeeded();
    await menu.selectOption('es');
    await speaks(page, 'es');

    await menu.selectOption('de');
    await page.getByText('Deutsch could not be downloaded.').waitFor();
    assert.equal(await menu.inputValue(), 'es');
    await speaks(page, 'es');
    await menu.selectOption('de');
    await speaks(page, 'de');
  });

  it('opens the builder on the answer that a link names', () =>
    site.open('', async ({ page, preview }) => {
      await page.getByRole('link', { name: 'Make a daily puzzle' }).click();
      await preview.locator('memory-match[seed="daily"]').waitFor();
      await page.getByRole('link', { name: 'Play', exact: true }).click();
      await page.getByRole('link', { name: 'Make a prize game' }).click();
      await preview.locator('[data-code="SAMPLE10"]').waitFor({ state: 'attached' });
    }));

  it('logs trials and sharing too', () =>
    visit(site.address, async (driver, page) => {
      await page.context().grantPermissions(['clipboard-write']);
      await page.locator('#tried').scrollIntoViewIfNeeded();
      await assertPlays(driver, 'grid');
      await page.locator('#tried [part~="share"]').click();
      await page.getByText('Event log').click();
      const types = await page.locator('event-log li code').allTextContents();
      assert.ok(types.includes('game-trial') && types.includes('game-share'), `${types}`);
    }));

  it('leads from the builder to a manual whose list of pictures it reads', () =>
    site.open('builder.html', async ({ page, paste, table }) => {
      for (const path of ['/fox.png', '/media/1234']) {
        site.server.routes[path] = (_, response) =>
          response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(picture('red'));
      }
      const list = recipe('Photos and sounds', 'text');
      await paste(list.replaceAll('https://example.org', site.server.origin));
      await page.locator('tr.pair img').nth(1).waitFor();
      assert.deepEqual((await table()).slice(0, 2), [
        ['A red fox', 'el zorro'],
        ['A barn owl', 'la lechuza'],
      ]);
      await page.getByRole('link', { name: 'Manual' }).click();
      await page.getByRole('heading', { name: 'memory-games' }).waitFor();
    }));

  it('has a manual whose tables read at 320 px', () =>
    site.open(
      'manual/index.html',
      async ({ page }) => {
        const folder = join(DIST, 'demo/manual');
        const tables = readdirSync(folder)
          .filter((name) => name.endsWith('.html'))
          .flatMap(
            (name) => readFileSync(join(folder, name), 'utf8').match(/<table.*?<\/table>/gs) ?? [],
          );
        assert.ok(tables.length > 20);
        await page.$eval('main', (main, html) => (main.innerHTML = html), tables.join(''));
        const cut = await page.$$eval('td', (cells) =>
          cells
            .filter((cell) => cell.getBoundingClientRect().x + cell.scrollWidth > innerWidth)
            .map((cell) => cell.innerText),
        );
        assert.deepEqual(cut, []);
      },
      { viewport: { width: 320, height: 640 } },
    ));

  for (const [path, colorScheme, width] of [
    ['', 'dark', 1280],
    ['', 'light', 320],
    ['manual/wordpress.html', 'light', 320],
    ['manual/index.html', 'dark', 320],
  ]) {
    it(`passes axe on /${path}, ${colorScheme} at ${width} px`, () =>
      site.open(path, ({ page }) => assertAccessible(page), {
        colorScheme,
        // Tall enough that no game waits out of view.
        viewport: { width, height: 7000 },
      }));
  }
});
