// A page that shows any of the screens, one after another.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gameOn } from '../play.js';
import { DIST } from '../server.js';
import { openHost } from '../host-page.js';
import { installProbes } from './probes.js';

const FAULTS_SHOWN = 12;

export const ADDED_LANGUAGES = readdirSync(join(DIST, 'locales')).map((file) => file.slice(0, -3));
export const localeScript = (lang) => `<script src="/locales/${lang}.js"></script>`;

/** A phone of 320 px, whose margins leave the game 288. */
export const PHONE = { width: 320, height: 640 };
export const MARGINS = 32;

/** Open until the end of test `t`, or with node:test's `{ after }` until the end of the file. */
export async function openStage(t, browserContext) {
  const host = await openHost(t, {
    head: `<style>body { margin: ${MARGINS / 2}px; font-family: Arial, sans-serif }</style>
      ${ADDED_LANGUAGES.map(localeScript).join('')}`,
    body: '<main></main>',
    browserContext: { viewport: PHONE, ...browserContext },
    first: installProbes,
  });
  // Clicks from inside the page are several times quicker, and here only the destination matters.
  const click = (target) => host.page.evaluate((to) => window.probes.find(to).click(), target);
  const devtools = await host.page.context().newCDPSession(host.page);
  return { ...host, devtools, driver: { ...host.driver, click } };
}

/** Runs in the page. A namespace of its own keeps each screen from the records of the last. */
function mount({
  tag,
  attributes = '',
  shell = '',
  beside = '',
  children = '',
  deck,
  stored = {},
  namespace,
}) {
  document.querySelector('game-shell')?.uncover();
  for (const [key, value] of Object.entries(stored)) {
    localStorage.setItem(`${namespace}:${key}`, JSON.stringify(value));
  }
  document.querySelector('main').innerHTML =
    `<game-shell namespace="${namespace}" ${shell}><${tag} ${attributes}>${children}</${tag}>${beside}</game-shell>`;
  if (deck) document.querySelector(tag).deck = deck;
}

let shown = 0;

/** @param {import('./screens.js').Screen} screen */
export async function show({ page, driver }, { steps = [], shows, ...setup }) {
  if (setup.tag) await page.evaluate(mount, { ...setup, namespace: `screen-${++shown}` });
  const game = gameOn(driver, 'game-shell > :first-child');
  await game.ready();
  for (const step of steps) await step(game, page);
  await game.waitFor(shows);
  return game;
}

/**
 * Calls each of `finders` in the page under each outfit, a `{ lang, style }` for the page's root, and
 * asserts that they find no fault.
 */
export async function assertNoFaults({ page }, finders, outfits = [{}]) {
  const faults = await page.evaluate(`probes.survey([${finders}], ${JSON.stringify(outfits)})`);
  assert.deepEqual(faults.slice(0, FAULTS_SHOWN), []);
}

/** Sets the browser's default font size, as a reader does in its settings. */
export const setDefaultFontSize = ({ devtools }, standard) =>
  devtools.send('Page.setFontSizes', { fontSizes: { standard } });

export const PALETTES = {
  light: 'color-scheme: light',
  dark: 'color-scheme: dark',
  'lemon on plum': '--game-accent: #fff04d; --game-surface: #4a1942; --game-radius: 0px',
  'pink on mid teal, in a dark page':
    'color-scheme: dark; --game-accent: #e0457b; --game-surface: #1f9e8f; --game-radius: 40px',
};
