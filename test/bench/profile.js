// Prints where the main thread's CPU time goes, from Chromium's traces with no slowdown. CPU time,
// unlike the benchmark's, holds up on a busy machine.
import { launchBrowser } from '../support/browser.js';
import { timeClick, visit } from './measure.js';
import { machine, medianOf, ROUNDS, sample, table } from './report.js';
import { serveSubjects, SUBJECTS } from './subjects.js';

const STEPS = {
  Script: /^(EvaluateScript|FunctionCall|RunMicrotasks|EventDispatch)$/,
  Style: /^UpdateLayoutTree$/,
  Layout: /^Layout$/,
  Paint: /^(PrePaint|Paint|Layerize|Commit)$/,
};

/** The milliseconds of each step between two marks. A step inside another counts as its own. */
function stepsBetween(events, from, to) {
  const mark = (name) => events.findLast(({ args }) => args?.data?.message === name);
  const [start, end] = [mark(from)?.ts ?? 0, mark(to)];
  const times = Object.fromEntries(Object.keys(STEPS).map((step) => [step, 0]));
  const open = [];
  for (const { name, pid, tid, ts, dur, tdur } of events) {
    const step = Object.keys(STEPS).find((one) => STEPS[one].test(name));
    if (!step || !tdur || pid !== end.pid || tid !== end.tid || ts < start || ts > end.ts) continue;
    while (open.at(-1)?.end <= ts) open.pop();
    if (open.length) times[open.at(-1).step] -= tdur / 1000;
    times[step] += tdur / 1000;
    open.push({ step, end: ts + dur });
  }
  return { ...times, All: Object.values(times).reduce((sum, time) => sum + time) };
}

const [server, browser] = await Promise.all([serveSubjects(), launchBrowser()]);

const startTrace = (_, page) =>
  browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });

/** Leaves a click nothing to show or say, which gives the least that tuning the styles could reach. */
const STRIPPED =
  '[part~=face], [role=status] { display: none } *, ::before { animation: none !important }';

async function traceLoadAndClick(page, css) {
  await page.evaluate(() => window.probe.clickable.then(window.probe.allDrawn));
  if (css) await page.evaluate((css) => window.probe.restyle(css), css);
  await timeClick(page, 0);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const events = traceEvents.sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  return {
    load: stepsBetween(events, 'navigation', 'clickable'),
    click: stepsBetween(events, 'clicked', 'painted'),
  };
}

function caseOf(subject, games = 1, css = '') {
  const page = { ...subject, url: server.article(subject, { games }) };
  const name = subject.name + (games > 1 ? `, ${games} games` : '');
  return {
    name,
    measure: () => visit(browser, page, (tab) => traceLoadAndClick(tab, css), startTrace),
  };
}

try {
  const { single, loader, release, floor } = SUBJECTS;
  const cases = [
    caseOf(single),
    caseOf(single, 30),
    caseOf({ ...single, name: 'Stripped' }, 1, STRIPPED),
    caseOf(loader),
    caseOf(release),
    caseOf(floor),
  ];
  await sample(cases);
  for (const [phase, title] of Object.entries({
    load: 'To a clickable board',
    click: 'First click to paint',
  })) {
    const rows = [...Object.keys(STEPS), 'All'].map((step) => [
      step,
      ...cases.map(({ samples }) =>
        medianOf({ samples: samples.map((one) => one[phase]) }, step).toFixed(1),
      ),
    ]);
    console.log(table(`${title} (ms)`, ['Step', ...cases.map(({ name }) => name)], rows));
  }
  console.log(`Medians of ${ROUNDS} rounds.\n${machine(browser)}`);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
