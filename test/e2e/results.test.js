import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { tsImport } from 'tsx/esm/api';
import { assertAccessible } from '../support/builder.js';
import { temporaryFolder } from '../support/folder.js';
import { newVisitor, openPage, useBrowser } from '../support/page.js';
import { DIST } from '../support/server.js';

const { scriptedClass, student } = await tsImport('../support/practical.js', import.meta.url);

const ADDRESS = pathToFileURL(join(DIST, 'results.html')).href;
const CLASS = scriptedClass(120);

const browser = useBrowser();

/** The page from disk. The test fails if it throws, or asks for anything. */
async function open(t, options) {
  const visitor = await newVisitor(t, browser(), options);
  const allows = ({ href }) => href === ADDRESS;
  const { page, problems } = await openPage(visitor, ADDRESS, { allows });
  t.after(() => assert.deepEqual(problems, []));
  return page;
}

const press = (page, name) => page.getByRole('button', { name }).first().click();
const told = (page, text) => page.getByRole('status').getByText(text).waitFor();

async function paste(page, text) {
  await page.getByLabel('Paste result codes').evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFile(await download.path());
}

async function chartsOn(page) {
  await page.locator('.chart').first().waitFor();
  return page.locator('.chart').evaluateAll((charts) =>
    charts.map((chart) => ({
      figures: [...chart.querySelectorAll('dd')].map((figure) => figure.textContent),
      bars: [...chart.querySelectorAll('rect')].map((bar) => bar.getAttribute('height')),
      dots: chart.querySelectorAll('circle').length,
      table: chart.querySelector('tbody').textContent.replace(/\s+/g, ' '),
    })),
  );
}

const rowsOf = (csv) => {
  const [header, ...lines] = `${csv}`.trim().split('\r\n');
  const columns = header.split(',');
  return lines.map((line) =>
    Object.fromEntries(line.split(',').map((it, at) => [columns[at], it])),
  );
};
const meanOf = (values) => (values.reduce((a, b) => a + b) / values.length).toFixed(2);

test('120 students give the same charts by code and by file, and the merged files agree', async (t) => {
  const byCode = await open(t);
  const chat = CLASS.map(
    ({ code }, at) => `10:15:02 From Seat ${at} to Everyone:\n\tmine: ${code}!`,
  );
  await paste(byCode, chat.slice(0, 70).join('\n'));
  await told(byCode, 'Added 70 hand-ins.');
  await paste(byCode, chat.join('\n'));
  await told(byCode, 'Added 50 hand-ins. 70 were already here.');

  const byFile = await open(t);
  const entries = CLASS.map(({ name, content }, at) => [
    `Seat ${at}_file/${name}`,
    strToU8(content),
  ]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(entries)));
  await byFile.getByLabel('Choose files').setInputFiles({ name: 'all.zip', mimeType: '', buffer });
  await told(byFile, 'Added 120 hand-ins.');
  const charts = await chartsOn(byFile);
  assert.deepEqual(await chartsOn(byCode), charts);
  assert.deepEqual(
    charts.map(({ dots }) => dots),
    [0, 0, 0, 0, 120, 120],
  );

  const students = rowsOf(await save(byFile, 'one row a student'));
  const trials = rowsOf(await save(byFile, 'one row a trial'));
  ['number-span', 'number-span-backward', 'corsi', 'corsi-backward'].forEach((task, at) => {
    const right = trials.filter((row) => row.task === task && +row.trial && +row.correct);
    const longest = ({ participant }) =>
      Math.max(
        0,
        ...right.filter((row) => row.participant === participant).map((row) => row.length),
      );
    const mean = meanOf(CLASS.map(({ spans }) => spans[task]));
    assert.deepEqual(charts[at].figures.slice(0, 2), ['120', mean]);
    assert.equal(meanOf(CLASS.map(longest)), mean);
    assert.equal(meanOf(students.map((row) => +row[task.replaceAll('-', '_')])), mean);
  });

  await byFile.reload();
  assert.deepEqual(await chartsOn(byFile), charts);
  assert.equal(rowsOf(await save(byFile, 'one row a trial')).length, trials.length);
  assert.equal(`${(await save(byFile, 'Save the chart')).subarray(1, 4)}`, 'PNG');
});

test('a dropped folder is read, and what is skipped stays named across a reload', async (t) => {
  const files = CLASS.slice(0, 3).map(({ name, content }) => [`week 3/${name}`, content]);
  const folder = temporaryFolder({ ...Object.fromEntries(files), 'essay.txt': 'On memory' });
  t.after(folder.remove);
  const page = await open(t);
  await page.getByLabel('Choose files').waitFor();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder.path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
  }
  await told(page, 'Added 3 hand-ins. Skipped 1.');
  await page.reload();
  await page.getByText('“essay.txt” holds no result code').waitFor();
});

test('on a phone, a flagged hand-in can be left out, and starting again can be undone', async (t) => {
  const page = await open(t, { viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
  const stray = student('X1', { corsi: 9 }, { series: 'Last year' }).code;
  const cut = CLASS[2].code.slice(0, -2);
  await page
    .getByLabel('Paste result codes')
    .fill([CLASS[0].code, CLASS[1].code, stray, cut].join(' '));
  await press(page, 'Add');
  await page.getByText(`The code “${cut}” is mistyped`).waitFor();
  const corsiCount = async () => (await chartsOn(page))[2].figures[0];
  assert.equal(await corsiCount(), '3');

  await page.getByText('1 hand-in flagged').click();
  await page.getByLabel('Leave out X1').first().click();
  await told(page, 'Left out');
  assert.equal(await corsiCount(), '2');
  for (const summary of await page.getByText(/^(Table|All 3 hand-ins)$/).all())
    await summary.click();
  await assertAccessible(page);

  await press(page, 'Start again');
  await page.getByText('The histograms appear here').waitFor();
  await page.keyboard.press('Enter');
  assert.equal(await corsiCount(), '2');
});
