import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { asCells, useDemoSite } from '../support/builder.js';
import { serveCourse } from '../support/course-platform.js';
import { gameOn, play, recordedEvents } from '../support/play.js';

/** Two sets. The player forgets nothing, so each pair is done the first time. */
const PAIRS = [...'abcdefghijklmnop'].map((letter) => [`big ${letter}`, `gran ${letter}`]);
const NOT_RECORDED = 'This result was not recorded in the course.';

const lastEnd = async (driver) => (await recordedEvents(driver, 'game-end')).at(-1).detail;
const playSet = (driver) => play(driver, 'memory-match', { pairs: PAIRS });

describe('the builder’s course package', () => {
  const site = useDemoSite();
  let course;
  before(async () => {
    const files = await site.open('builder.html', async (builder) => {
      await builder.paste(asCells(PAIRS));
      return unzipSync(await builder.download('course package'));
    });
    course = await serveCourse(site.browser, files);
  });
  after(() => course?.close());

  it('is incomplete for a learner who only opens it', async () => {
    const { committed, isFinished, errors } = await course.launch({}, () => {});
    assert.deepEqual([committed.core.lesson_status, committed.core.score.raw], ['incomplete', '']);
    assert.deepEqual([isFinished, errors], [true, []]);
  });

  it('records status, score and time, and goes on in later launches', async () => {
    let seen;
    const first = await course.launch({}, async (driver, frame) => {
      await playSet(driver);
      assert.equal(await frame.getByText(NOT_RECORDED).count(), 0);
      const game = gameOn(driver, 'memory-match');
      await game.click('next');
      await game.click('menu');
      assert.doesNotMatch((await game.waitFor('menu-panel')).text, /this device/);
      await game.click('menu');
      await game.click('card', 0);
      seen = (await game.waitFor('face')).text;
      await driver.wait(3_600_000);
    });
    const { core } = first.committed;
    assert.deepEqual([core.lesson_status, core.score.raw], ['incomplete', '50']);
    assert.match(core.total_time, /^0*1:0\d:\d\d/);
    assert.deepEqual([first.errors, first.stored], [[], 0]);

    const second = await course.launch({ kept: first.saved }, async (driver, frame) => {
      const game = gameOn(driver, 'memory-match');
      await game.ready();
      await game.click('continue');
      assert.equal((await game.waitFor('face')).text, seen);
      await game.click('restart');
      assert.equal((await lastEnd(driver)).deckDone, 0.5, 'the place in the list came back');
      await playSet(driver);
      while (await frame.locator('[part~="next"]').count()) {
        await game.click('next');
        await playSet(driver);
      }
    });
    const standing = ({ committed: { core } }) => [core.lesson_status, core.score.raw];
    assert.deepEqual(standing(second), ['completed', '100']);
    assert.deepEqual([second.errors, second.stored], [[], 0]);

    const third = await course.launch({ kept: second.saved }, playSet);
    assert.deepEqual(standing(third), ['completed', '100']);
  });

  it('goes on from what release c37250e left on the platform', async () => {
    const fixture = new URL('../fixtures/release-c37250e/course-platform.json', import.meta.url);
    const kept = JSON.parse(readFileSync(fixture));
    await course.launch({ kept, time: new Date('2026-12-02T10:00:00Z') }, async (driver) => {
      const game = gameOn(driver, 'memory-match');
      await game.ready();
      await game.click('continue');
      assert.equal((await game.waitFor('face')).text, 'big d');
      await game.click('restart');
      assert.equal((await lastEnd(driver)).deckDone, 0.5);
    });
  });

  it('keeps what was learned of a set whose end never comes', async () => {
    const { committed } = await course.launch({}, async (driver, frame) => {
      // The platform hears of the set's pairs, and never of its end.
      await frame
        .locator('memory-match')
        .evaluate((game) => game.addEventListener('game-end', (end) => end.stopPropagation()));
      await playSet(driver);
    });
    assert.equal(committed.core.score.raw, '50');
  });

  it('sends a result again once the connection is back, and only then drops the warning', async () => {
    await course.launch({}, async (driver, frame) => {
      const page = frame.page();
      const score = () => page.evaluate(() => window.log.saved['cmi.core.score.raw']);
      await page.context().setOffline(true);
      await playSet(driver);
      await frame.getByText(NOT_RECORDED).waitFor();
      assert.equal(await score(), undefined);
      await page.context().setOffline(false);
      await frame.getByText(NOT_RECORDED).waitFor({ state: 'detached' });
      assert.equal(await score(), '50');
    });
  });

  it('counts the time of a page that Back can restore, once, and goes on recording', async () => {
    const { committed, errors } = await course.launch({}, async (driver, frame) => {
      const fire = (type) =>
        frame.evaluate(
          (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })),
          type,
        );
      await driver.wait(600_000);
      await fire('pagehide');
      const total = await frame.page().evaluate(() => window.log.saved['cmi.core.total_time']);
      assert.match(total, /^0000:10:/);
      await fire('pageshow');
      await driver.wait(600_000);
      await playSet(driver);
    });
    assert.match(committed.core.total_time, /^0000:2\d:/);
    assert.deepEqual([committed.core.score.raw, errors], ['50', []]);
  });

  for (const [name, options] of Object.entries({
    'with no platform': { hasPlatform: false },
    'where the platform refuses to commit': { trouble: 'error' },
  })) {
    it(`plays on ${name}, and says that the result was not recorded`, async () => {
      const { errors, stored } = await course.launch(options, async (driver, frame) => {
        await playSet(driver);
        await frame.getByRole('alert').filter({ hasText: NOT_RECORDED }).waitFor();
      });
      assert.deepEqual([errors, stored], [[], 0]);
    });
  }
});
