// How well a lab run keeps time: the figures of docs/teaching.md. It plays Corsi blocks on the real
// clock with real input, and compares the game's times with those of the page's frames and events.
import { launchBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { CPU_SLOWDOWN } from './measure.js';
import { machine, median, table } from './report.js';

const PAGE = `<!doctype html><html lang="en"><title>Timing</title><script src="/memory-test.min.js"></script>
  <memory-test challenge="corsi" protocol="lab" seed="timing"></memory-test>`;

/** The practice, and two trials at each length from 2 to 8. The next one has all nine blocks. */
const TRIALS_BEFORE_LONGEST = 15;
const SECOND_MS = 1000;
const THINKING_MS = 80;

/** Runs in the page. */
function installProbe() {
  const root = document.querySelector('memory-test').shadowRoot;
  const centreOf = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  // A message posted during a frame callback arrives once that frame is laid out and painted.
  const endOfNextFrame = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  const probe = (window.probe = {
    isHurried: true,
    begin() {
      Object.assign(this, { clicks: [], lights: [], opened: Promise.withResolvers() });
      return centreOf(root.querySelector('[part~=start], [part~=next]'));
    },
    async watch() {
      this.openedAt = await this.opened.promise;
      this.onsets = await Promise.all(this.lights.map(({ painted }) => painted));
      return this.lights.map(({ block }) => centreOf(block));
    },
    /** Only the first and the last press are timed, and real ones are slow to inject. */
    pressAllBetween() {
      for (const { block } of this.lights.slice(1, -1)) block.click();
    },
  });
  const { setTimeout } = window;
  window.setTimeout = (run, ms) => setTimeout(run, probe.isHurried ? 0 : ms);
  addEventListener('click', ({ timeStamp }) => probe.clicks.push(timeStamp), true);
  addEventListener('game-trial', ({ detail }) => (probe.trial = detail));
  new MutationObserver(() => {
    const block = root.querySelector('[part~=lit]');
    if (block) probe.lights.push({ block, painted: endOfNextFrame() });
    else if (root.textContent.includes('Your turn')) probe.opened.resolve(endOfNextFrame());
  }).observe(root, { subtree: true, attributeFilter: ['part'] });
}

async function show(page) {
  await page.mouse.click(...(await page.evaluate(() => window.probe.begin())));
  return page.evaluate(() => window.probe.watch());
}

async function responseErrors(page) {
  const blocks = await show(page);
  await page.waitForTimeout(THINKING_MS);
  await page.mouse.click(...blocks[0]);
  await page.evaluate(() => window.probe.pressAllBetween());
  await page.mouse.click(...blocks.at(-1));
  return page.evaluate(() => {
    const { trial, clicks, openedAt } = window.probe;
    if (!trial.correct) throw new Error('The benchmark missed a block.');
    return [
      trial.firstResponseMs - (clicks[1] - openedAt),
      trial.responseMs - (clicks.at(-1) - openedAt),
    ];
  });
}

async function measure(browser, url, rate) {
  const page = await browser.newPage({ viewport: { width: 412, height: 823 } });
  try {
    await page.goto(url);
    await page.locator('[part~=start]').waitFor();
    await page.evaluate(installProbe);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate });

    const responses = [];
    for (let trial = 0; trial < TRIALS_BEFORE_LONGEST; trial++) {
      responses.push(...(await responseErrors(page)));
    }
    await page.evaluate(() => (window.probe.isHurried = false));
    await show(page);
    const [start, times] = await page.evaluate(() => [window.probe.clicks[0], window.probe.onsets]);
    return { responses, onsets: times.map((at, index) => at - start - SECOND_MS * (index + 1)) };
  } finally {
    await page.close();
  }
}

const furthest = (errors) => errors.toSorted((a, b) => Math.abs(b) - Math.abs(a))[0];

const ROWS = {
  'Onset after its schedule, median': ({ onsets }) => median(onsets),
  'Onset, furthest of 9': ({ onsets }) => furthest(onsets),
  'Drift from the first onset to the ninth': ({ onsets }) => onsets.at(-1) - onsets[0],
  'Response time over the injected one, median': ({ responses }) => median(responses),
  'Response time, furthest of 30': ({ responses }) => furthest(responses),
};

async function timingTable(browser) {
  const server = await serve({ routes: { '/timing': PAGE } });
  try {
    const runs = [];
    for (const rate of [1, CPU_SLOWDOWN]) {
      runs.push(await measure(browser, `${server.origin}/timing`, rate));
    }
    return table(
      'Timing of a lab run',
      ['Error (ms)', 'No slowdown', `${CPU_SLOWDOWN}× slowdown`],
      Object.entries(ROWS).map(([name, of]) => [name, ...runs.map((run) => Math.round(of(run)))]),
    );
  } finally {
    await server.close();
  }
}

const browser = await launchBrowser();
try {
  console.log(`${await timingTable(browser)}\n${machine(browser)}`);
} finally {
  await browser.close();
}
