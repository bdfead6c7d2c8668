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

async function traceLoadAndClick(page, click) {
  await page.evaluate(() => window.probe.clickable.then(window.probe.allDrawn));
  await timeClick(page, click);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const events = traceEvents.sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  return {
    load: stepsBetween(events, 'navigation', 'clickable'),
    click: stepsBetween(events, 'clicked', 'painted'),
  };
}

function caseOf(subject) {
  const page = { ...subject, url: server.article(subject) };
  const trace = (tab) => traceLoadAndClick(tab, subject.clicks[0]);
  return { name: subject.name, measure: () => visit(browser, page, trace, startTrace) };
}

try {
  const cases = Object.values(SUBJECTS).map(caseOf);
  await sample(cases);
  for (const [phase, title] of Object.entries({
    load: 'To a clickable board',
    click: 'First click to paint',
  })) {
    const steps = [...Object.keys(STEPS), 'All'];
    const rows = cases.map(({ name, samples }) => [
      name,
      ...steps.map((step) =>
        medianOf({ samples: samples.map((one) => one[phase]) }, step).toFixed(1),
      ),
    ]);
    console.log(table(`${title} (ms)`, ['Page', ...steps], rows));
  }
  console.log(`Medians of ${ROUNDS} rounds.\n${machine(browser)}`);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
