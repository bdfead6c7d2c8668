// What someone outside the checkout does with the kit and with replay.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { createConsumer, MANIFEST, pack } from '../support/consumer.js';
import { recipe } from '../support/docs.js';
import { recordedEvents } from '../support/play.js';
import { ROOT, serve } from '../support/server.js';
import { assertPlays, useVisitor } from '../support/visitor.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const SOURCES = Object.fromEntries(
  ['rules.ts', 'element.ts'].map((name) => [name, read(`demo/n-back/${name}`)]),
);

const visit = useVisitor();
const project = createConsumer();
before(() => project.install(pack(project.path), `lit@${MANIFEST.dependencies.lit}`));
after(project.remove);

async function visitBundle(script, body, act) {
  await project.bundle(script, body);
  const routes = { '/game.js': read('dist/memory-match.min.js') };
  const server = await serve({ folder: join(project.path, 'dist'), routes });
  await visit(server.origin, act).finally(server.close);
}

describe('the n-back', () => {
  const part = (page, name) => page.locator(`n-back [part~="${name}"]`);

  /** Turns `count` cards, and answers rightly by key from those that it has `seen`. */
  async function turnCards(page, seen, count) {
    for (let turned = 0; turned < count; turned++) {
      seen.push(await part(page, 'card').locator('path').getAttribute('d'));
      if (seen.length <= 2) await part(page, 'next').click();
      else await page.keyboard.press(seen.at(-1) === seen.at(-3) ? 'ArrowLeft' : 'ArrowRight');
    }
  }

  it('type-checks against the package', () =>
    project.typeCheck(SOURCES, { module: 'preserve', allowImportingTsExtensions: true }));

  it('is what the guide shows', () => {
    const squeeze = (code) => code.replace(/\s/g, '');
    const blocks = read('docs/guides/write-a-game.md').match(/(?<=```ts)[^]+?(?=```)/g);
    const source = squeeze(Object.values(SOURCES).join());
    for (const block of blocks) assert.ok(source.includes(squeeze(block)), block);
  });

  it('hides, resumes, and plays a daily to a result with a record, a streak and Share', () =>
    visitBundle(
      `import './element.ts';`,
      '<n-back seed="daily" resume></n-back>',
      async (driver, page) => {
        const seen = [];
        await turnCards(page, seen, 6);
        await driver.press('Escape', 'Escape');
        await part(page, 'cover').waitFor();
        await driver.wait(60_000);
        await page.reload();
        await part(page, 'continue').click();
        await turnCards(page, seen, 16);

        const [{ detail }] = await recordedEvents(driver, 'game-end');
        const expected = {
          game: 'n-back',
          variant: '2-back',
          score: 20,
          best: 20,
          stars: 3,
          streak: 1,
        };
        assert.deepEqual(detail, { ...detail, ...expected });
        await driver.wait(3000);
        await part(page, 'share').waitFor();
      },
    ));

  it('takes the div form, the shell and clearRecords() from a script on the page', () =>
    visitBundle(
      `import './element.ts';`,
      '<script src="/game.js" vite-ignore></script><div data-memory-game="n-back" data-back="1" data-namespace="own"></div>',
      async (driver, page) => {
        const keys = () => page.evaluate(() => Object.keys(localStorage));
        await part(page, 'next').click();
        for (let card = 0; card < 20; card++) await driver.wait(3000);
        const [{ detail }] = await recordedEvents(driver, 'game-end');
        assert.deepEqual([detail.variant, detail.mistakes], ['1-back', 20]);
        assert.deepEqual(await keys(), ['own:memory_variant_best']);
        await page.evaluate(() => window.MemoryGames.clearRecords());
        assert.deepEqual(await keys(), []);
      },
    ));
});

it('the manual’s check accepts, in plain Node, a run that a browser played', async () => {
  const pairs = [
    ['dog', 'perro'],
    ['cat', 'gato'],
  ];
  const rows = pairs.map(([front, back]) => `<tr><td>${front}<td>${back}`).join('');
  project.write('check.js', recipe('Checking a run on a server', 'js'));
  const check = (run) =>
    project.node(
      `import { scoreOf } from './check.js'; console.log(scoreOf(${JSON.stringify(run)}));`,
    );

  const body = `<memory-match><table slot="deck">${rows}</table></memory-match>`;
  await visitBundle(`import 'memory-games/memory-match';`, body, async (driver) => {
    const { run, score } = await assertPlays(driver, 'memory-match', { pairs });
    assert.equal(check(run), `${score}\n`);
    assert.equal(check(run.slice(1)), 'null\n');
  });
});
