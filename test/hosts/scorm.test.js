import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { asCells, useDemoSite } from '../support/builder.js';
import { serveCourse } from '../support/course-platform.js';
import { playMemoryQuiz } from '../support/players/memory-quiz.js';
import { gameOn, play, recordedEvents } from '../support/play.js';

/** Two sets. The player forgets nothing, so each pair is done the first time. */
const PAIRS = [...'abcdefghijklmnop'].map((letter) => [`big ${letter}`, `gran ${letter}`]);
const NOT_RECORDED = 'This result was not recorded in the course.';

const RELEASED = JSON.parse(
  readFileSync(new URL('../fixtures/release-c37250e/course-platform.json', import.meta.url)),
);

const lastEnd = async (driver) => (await recordedEvents(driver, 'game-end')).at(-1).detail;
const markOn = async (frame) =>
  /^Recorded in the course at \d.*Your mark: (\d+)%$/.exec(
    await frame.getByText('Your mark').innerText(),
  )[1];
const playSet = (driver) => play(driver, 'memory-match', { pairs: PAIRS });

describe('the builder’s course package', () => {
  const site = useDemoSite();
  let course, files;
  before(async () => {
    files = await site.open('builder.html', async (builder) => {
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
      assert.equal(await markOn(frame), '50');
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
    await course.launch(
      { kept: RELEASED, time: new Date('2026-12-02T10:00:00Z') },
      async (driver) => {
        const game = gameOn(driver, 'memory-match');
        await game.ready();
        await game.click('continue');
        assert.equal((await game.waitFor('face')).text, 'big d');
        await game.click('restart');
        assert.equal((await lastEnd(driver)).deckDone, 0.5);
      },
    );
  });

  it('keeps that place when the package is uploaded again, to another path', async (t) => {
    const moved = await serveCourse(site.browser, files, 'revision-2');
    t.after(moved.close);
    const { committed } = await moved.launch({ kept: RELEASED }, playSet);
    assert.deepEqual(
      [committed.core.lesson_status, committed.core.score.raw],
      ['completed', '100'],
    );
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

describe('a lesson’s quiz in a course', () => {
  const WORDS = PAIRS.slice(0, 12);
  const MONDAY = new Date('2027-01-04T10:00:00Z');
  const site = useDemoSite();
  let files, course;
  before(async () => {
    files = await site.open('builder.html#make=lesson', async (builder) => {
      await builder.paste(asCells(WORDS));
      await builder.choose('Memory Quiz');
      return unzipSync(await builder.download('course package'));
    });
    course = await serveCourse(site.browser, files);
  });
  after(() => course?.close());

  /** Plays that many rounds in one launch. The log gains their prompts, and the last mark on show. */
  async function study(rounds, { misses, on = course, time = MONDAY, kept } = {}) {
    const seen = { prompts: [] };
    const log = await on.launch({ kept, time }, async (driver, frame) => {
      // Clicks from inside the page are several times quicker.
      const press = ({ game, part, index }) => {
        const { shadowRoot } = document.querySelector(game);
        shadowRoot.querySelectorAll(`[part~="${part}"]`)[index].click();
      };
      const game = gameOn(
        { ...driver, click: (target) => frame.evaluate(press, target) },
        'memory-quiz',
      );
      await game.ready();
      while (rounds--) seen.prompts.push(...(await playMemoryQuiz(game, { pairs: WORDS, misses })));
      seen.mark = await markOn(frame);
    });
    assert.deepEqual([log.errors, log.stored], [[], 0]);
    const { lesson_status, score } = log.committed.core;
    return { ...log, ...seen, standing: [lesson_status, score.raw, seen.mark] };
  }

  it('gives 100 to a pupil who knows every word, and a later miss takes nothing away', async () => {
    const first = await study(2);
    assert.deepEqual(first.standing, ['incomplete', '83', '83']);
    const second = await study(2, { kept: first.saved });
    assert.deepEqual(second.standing, ['completed', '100', '100']);
    const third = await study(1, { kept: second.saved, misses: ['big a'] });
    assert.deepEqual(third.standing, ['completed', '100', '100']);
  });

  it('reports just the three words that a pupil always misses', async () => {
    const { committed, standing } = await study(4, { misses: ['big b', 'big e', 'big l'] });
    const hard = committed.objectives.filter(
      ({ status, score }) => status !== 'passed' || score.raw !== '100',
    );
    assert.deepEqual(hard.map(({ id, status, score }) => `${id} ${status} ${score.raw}`).sort(), [
      'big_b=gran_b failed 20',
      'big_e=gran_e failed 20',
      'big_l=gran_l failed 60',
    ]);
    assert.deepEqual([committed.objectives.length, standing], [12, ['incomplete', '75', '75']]);
  });

  it('asks the due words first after a week, in a package that was mended and moved', async (t) => {
    const { saved } = await study(2);
    const page = Buffer.from(files['index.html'])
      .toString()
      .replace(/<tr><td>big a<.*?<\/tr>/, '');
    const mended = await serveCourse(site.browser, { ...files, 'index.html': page }, 'revision-2');
    t.after(mended.close);
    const time = new Date('2027-01-11T10:00:00Z');
    const { prompts } = await study(1, { on: mended, kept: saved, time });
    const known = WORDS.slice(1, 10).map(([word]) => word);
    assert.deepEqual([prompts.slice(0, 9).sort(), prompts[9]], [known, 'big k']);
  });
});
