// How long the results page takes from a class's hand-ins to its charts, and after a reload.
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { launchBrowser } from '../support/browser.js';
import { temporaryFolder } from '../support/folder.js';
import { scriptedClass } from '../support/practical.js';
import { DIST } from '../support/server.js';

const size = Number(process.argv[2] ?? 1000);
const students = scriptedClass(size);
const folder = temporaryFolder(Object.fromEntries(students.map((it) => [it.name, it.content])));
folder.write(
  'all.zip',
  zipSync(Object.fromEntries(students.map((it) => [it.name, strToU8(it.content)]))),
);
folder.write('chat.txt', students.map(({ code }) => `Someone: ${code}`).join('\n'));

const browser = await launchBrowser();
const ways = {
  'Codes in a chat log': ['chat.txt'],
  'One zip': ['all.zip'],
  Files: students.map(({ name }) => name),
};

/** In the page: its clock once the charts are painted. */
const painted = async () => {
  while (!document.querySelector('.chart')) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return Math.round(performance.now() - (window.chosenAt ?? 0));
};

for (const [way, names] of Object.entries(ways)) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(DIST, 'results.html')).href);
  await page.evaluate(() => addEventListener('input', () => (window.chosenAt = performance.now())));
  await page.getByLabel('Choose files').setInputFiles(names.map((name) => join(folder.path, name)));
  const first = await page.evaluate(painted);
  const counted = await page.locator('dd').first().textContent();
  await page.reload();
  console.log(
    `${way}: ${counted} students in ${first} ms, ${await page.evaluate(painted)} ms after a reload`,
  );
  await page.close();
}

console.log(`Chromium ${browser.version()}, ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
await browser.close();
folder.remove();
