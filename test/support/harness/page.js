// Importing this gives every test a fake clock, empty storage and a clean page.
import sinon from 'sinon';
import '../../../src/index.ts';

/** 10:00 on 15 January 2027 in the browser's time zone. */
export const NOW = Date.UTC(2027, 0, 15, 20);

const EVENTS = [
  'view',
  'start',
  'progress',
  'mistake',
  'end',
  'cover',
  'uncover',
  'error',
  'trial',
  'answer',
];

export const sandbox = sinon.createSandbox();

/** The test's sinon clock. */
export let clock;
/** The test's console warnings. */
export let warnings;
/** The test's game events that reached the document, as `{ type, target, detail }`. */
export let events;

let containers = [];
let uptime = 0;

for (const name of EVENTS) {
  document.addEventListener(`game-${name}`, (event) =>
    events.push({ type: event.type, target: event.composedPath()[0], detail: event.detail }),
  );
}

beforeEach(() => {
  clock = sandbox.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
  // As on a real page, `performance.now()` never goes back, and the last test's keys are long past.
  clock.tick(uptime + 60_000);
  clock.setSystemTime(NOW);
  events = [];
  warnings = [];
  sandbox.stub(console, 'warn').callsFake((message) => warnings.push(message));
});

afterEach(async () => {
  document.createElement('game-shell').uncover();
  for (const container of containers) container.remove();
  containers = [];
  await settle();
  uptime = performance.now();
  sandbox.restore();
  localStorage.clear();
  sessionStorage.clear();
});

/** Waits out the current task, and so every pending render. The fake clock stands still. */
export function settle() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

export async function tick(ms) {
  clock.tick(ms);
  await settle();
}

/** Waits until the browser has laid out, painted and told its observers. */
export async function nextPaint() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  await settle();
}

/** Waits in real time for what the fake clock does not drive, such as a picture. */
export async function until(check) {
  while (!check()) await nextPaint();
}

/** Adds the markup to the page, and returns the element that holds it. */
export async function render(markup) {
  const container = document.createElement('div');
  containers.push(container);
  container.innerHTML = markup;
  document.body.append(container);
  await settle();
  // Games out of view would wait their turn.
  await Promise.all([...container.querySelectorAll('*')].map((node) => node.updateComplete));
  return container;
}

export async function setTabHidden(hidden) {
  sandbox.stub(document, 'hidden').get(() => hidden);
  sandbox.stub(document, 'visibilityState').get(() => (hidden ? 'hidden' : 'visible'));
  document.dispatchEvent(new Event('visibilitychange'));
  await settle();
}

export const stored = (key, storage = localStorage) => JSON.parse(storage.getItem(key));

export const store = (key, value) => localStorage.setItem(key, JSON.stringify(value));
