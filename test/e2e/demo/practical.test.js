import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { useDemoSite } from '../../support/builder.js';
import { serveCourse } from '../../support/course-platform.js';
import { gameOn, playwrightDriver } from '../../support/play.js';
import { playLabTrials } from '../../support/players/memory-test.js';

const SPAN_OF_2 = [true, true, false, false, false];
const SPAN_OF_0 = [true, false, false];

describe('“A class practical”', () => {
  const site = useDemoSite();

  const withCorsiTasks = (act) =>
    site.open('builder.html#make=practical', async (builder) => {
      for (const task of ['Number Span, forward', 'Number Span, backward']) {
        await builder.page.getByLabel(task).uncheck();
      }
      return act(builder);
    });

  async function enterCode(driver, frame) {
    const game = gameOn(driver, 'memory-test');
    await game.ready();
    await frame.getByLabel('Participant code').fill('007');
    await game.click('submit');
    return game;
  }

  it('goes from the words for the class, through a student, to the results page', () =>
    withCorsiTasks(async ({ page }) => {
      const words = await page.getByLabel('The words for the class').inputValue();
      assert.match(words, /Do the 2 tasks/);
      const results = await page.getByText('Open the results page').evaluate(({ href }) => href);

      await page.getByRole('radio', { name: 'Result' }).check({ force: true });
      await page.frameLocator('game-frame iframe').locator('[part~=result-code]').waitFor();

      await page.clock.install();
      await page.goto(/http\S+/.exec(words)[0]);
      const game = await enterCode(playwrightDriver(page, { fakeClock: true }), page);
      await playLabTrials(game, 'corsi', SPAN_OF_2);
      await game.click('next');
      await playLabTrials(game, 'corsi', SPAN_OF_0);
      const code = await page.locator('[part~=result-code]').textContent();
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        game.click('download-trials'),
      ]);

      await page.goto(results);
      await page.getByLabel('Paste result codes').fill(code);
      await page.getByRole('button', { name: 'Add' }).click();
      await page.getByText('Added 1 hand-in.').waitFor();
      await page.getByLabel('Choose files').setInputFiles(await file.path());
      await page.getByText('1 was already here.').waitFor();
      const means = page.locator('dt:text-is("Mean") + dd');
      assert.deepEqual(await means.allTextContents(), ['2.00', '0.00']);
    }));

  it('reports each span to a course platform, across launches, and marks the tasks done', async (t) => {
    const files = await withCorsiTasks(async (builder) => {
      const zip = await builder.download('course package');
      await builder.sees('each task’s span');
      assert.equal(await builder.page.getByText('nothing is saved in mid-run').count(), 0);
      return unzipSync(zip);
    });
    const course = await serveCourse(site.browser, files);
    t.after(course.close);
    const standing = ({ committed: { core, objectives }, errors }) => [
      `${core.lesson_status} ${core.score.raw}`,
      ...Object.values(objectives).map(({ id, score }) => `${id} ${score.raw}`),
      ...errors,
    ];

    const first = await course.launch({}, async (driver, frame) =>
      playLabTrials(await enterCode(driver, frame), 'corsi', SPAN_OF_2),
    );
    assert.deepEqual(standing(first), ['incomplete 50', 'corsi 2']);

    const second = await course.launch({ kept: first.saved }, async (driver) => {
      const game = gameOn(driver, 'memory-test');
      await game.ready();
      await playLabTrials(game, 'corsi', SPAN_OF_0);
      await game.click('retry');
      await playLabTrials(game, 'corsi', SPAN_OF_0);
    });
    assert.deepEqual(standing(second), ['completed 100', 'corsi 2', 'corsi-backward 0']);
  });
});
