// Prints the figures of docs/performance.md, and the timing table of docs/teaching.md.
import { launchBrowser } from '../support/browser.js';
import { bytesWithoutScrolling, loadAndClick, turnCards, visit } from './measure.js';
import { CPU_SLOWDOWN, LATENCY_MS, MEGABITS_PER_SECOND, MOVES } from './measure.js';
import { machine, median, medianOf, ROUNDS, sample, table, whole } from './report.js';
import { memoryMatch, serveSubjects, SUBJECTS } from './subjects.js';
import { timingTable } from './timing.js';

const MANY = 30;
const MEASURES = {
  bytes: 'Bytes before the board is clickable',
  clickable: 'Time to a clickable board (ms)',
  startUp: 'Of that, after the download (ms)',
  firstClick: 'First click to paint (ms)',
  secondClick: 'Second click to paint (ms)',
  heap: 'JavaScript heap (kB)',
};

const [server, browser] = await Promise.all([serveSubjects(), launchBrowser()]);

function caseOf(subject, act, layout) {
  const page = { ...subject, url: server.article(subject, layout) };
  return { name: subject.name, measure: () => visit(browser, page, act) };
}

const figures = (cases, keys = Object.keys(MEASURES)) =>
  keys.map((key) => [MEASURES[key], ...cases.map((one) => whole(medianOf(one, key)))]);

const headings = (cases) => ['Measure', ...cases.map(({ name }) => name)];

const moveTime = ({ samples }, from, count = 20) =>
  median(samples.flatMap(({ times }) => times.slice(from, from + count))).toFixed(1);

try {
  const { single, loader, loadedDaily, release, floor, corsi, loadedCorsi, jsPsych } = SUBJECTS;
  const boards = [single, loader, release, floor];
  const one = boards.map((subject) => caseOf(subject, loadAndClick));
  const many = boards.map((subject) => caseOf(subject, loadAndClick, { games: MANY }));
  const blocks = [corsi, loadedCorsi, jsPsych].map((subject) => caseOf(subject, loadAndClick));
  const daily = caseOf(loadedDaily, loadAndClick);
  const saving = Object.entries({ 'Without `resume`': '', 'With `resume`': 'resume' }).map(
    ([name, option]) =>
      caseOf({ ...single, name, ...memoryMatch(`pace="self" seed="bench" ${option}`) }, turnCards),
  );
  const unscrolled = [];
  for (const subject of boards) {
    unscrolled.push(await caseOf(subject, bytesWithoutScrolling, { screensDown: 3 }).measure());
  }
  await sample([...one, ...many, daily, ...blocks, ...saving]);

  const slowdowns = many.map((page, index) =>
    (medianOf(page, 'clickable') / medianOf(one[index], 'clickable')).toFixed(2),
  );
  const tables = [
    table('One game', headings(one), [
      ['Bytes before scrolling, three screens down', ...unscrolled.map(whole)],
      ...figures(one),
    ]),
    table(`The first of ${MANY} games`, headings(many), [
      ...figures(many, ['clickable']),
      ['As a multiple of the time with one game', ...slowdowns],
      ...figures(many, ['firstClick', 'secondClick', 'heap']),
    ]),
    table(
      'A game that waits for the later files',
      headings([daily]),
      figures([daily], ['bytes', 'clickable']),
    ),
    table('Corsi blocks', headings(blocks), figures(blocks)),
    table('Saving a move', headings(saving), [
      [`Script time of each of ${MOVES} moves (ms)`, ...saving.map((c) => moveTime(c, 0, MOVES))],
      ['Of the first 20, whose code is cold (ms)', ...saving.map((c) => moveTime(c, 0))],
      ['Of the last 20 (ms)', ...saving.map((c) => moveTime(c, MOVES - 20))],
      ['Characters stored by then', ...saving.map((c) => whole(medianOf(c, 'stored')))],
    ]),
    await timingTable(browser),
  ];
  console.log(`${tables.join('\n')}
Medians of ${ROUNDS} rounds at ${CPU_SLOWDOWN}× CPU slowdown, ${MEGABITS_PER_SECOND} Mbit/s and ${LATENCY_MS} ms latency.
${machine(browser)}`);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
