// Prints the figures of docs/performance.md.
import { launchBrowser } from '../support/browser.js';
import { CPU_SLOWDOWN, LATENCY_MS, loadAndClick, MEGABITS_PER_SECOND, visit } from './measure.js';
import { machine, medianOf, ROUNDS, sample, table, whole } from './report.js';
import { serveSubjects, SUBJECTS } from './subjects.js';

const MEASURES = {
  bytes: 'Script (bytes)',
  clickable: 'Clickable (ms)',
  click: 'Click to paint (ms)',
};

/** A row's name, its measure, its subject, what it is compared with, and how many times that it may take. */
const LIMITS = [
  ['Memory Match clickable, to jsPsych’s Corsi', 'clickable', 'match', 'jsPsych', 1.3],
  ['Corsi clickable, to jsPsych’s', 'clickable', 'corsi', 'jsPsych', 1.3],
  ['The first of 30 games clickable, to one game', 'clickable', 'many', 'match', 1.2],
  ...['match', 'position', 'quiz', 'corsi'].map((key) => [
    `A click in ${SUBJECTS[key].name}, to release c37250e’s Match`,
    'click',
    key,
    'release',
    1.25,
  ]),
  ['A click with 2,000 pairs, to the plain game', 'click', 'longDeck', 'match', 1.5],
  ['A click among 30 games, to the plain game', 'click', 'many', 'match', 1.5],
];

const [server, browser] = await Promise.all([serveSubjects(), launchBrowser()]);

function caseOf(subject) {
  const page = { ...subject, url: server.article(subject) };
  const measure = () => visit(browser, page, (tab) => loadAndClick(tab, subject.clicks));
  return { name: subject.name, measure };
}

try {
  const cases = Object.fromEntries(
    Object.entries(SUBJECTS).map(([key, subject]) => [key, caseOf(subject)]),
  );
  await sample(Object.values(cases));

  const ratios = LIMITS.map(([name, measure, subject, peer, limit]) => {
    const times = (medianOf(cases[subject], measure) / medianOf(cases[peer], measure)).toFixed(2);
    return [name, times > limit ? `**${times}, over**` : times, limit];
  });
  const figures = Object.values(cases).map((one) => [
    one.name,
    ...Object.keys(MEASURES).map((measure) => whole(medianOf(one, measure))),
  ]);
  console.log(`${table('Against the limits', ['Measure', 'Times', 'At most'], ratios)}
${table('Each page', ['Page', ...Object.values(MEASURES)], figures)}
Medians of ${ROUNDS} rounds at ${CPU_SLOWDOWN}× CPU slowdown, ${MEGABITS_PER_SECOND} Mbit/s and ${LATENCY_MS} ms latency.
${machine(browser)}`);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
