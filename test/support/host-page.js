// One browser and two servers for the importing test file, and a fresh page for each test.
import { after } from 'node:test';
import { launchBrowser } from './browser.js';
import { newVisitor, openPage } from './page.js';
import { serve } from './server.js';
import { quickDriver } from './drivers/quick.js';

/** The host page's own origin, and another that sends no CORS headers. Both serve dist/. */
export const [site, elsewhere, browser] = await Promise.all([serve(), serve(), launchBrowser()]);
after(() => Promise.all([browser.close(), site.close(), elsewhere.close()]));

export const SCRIPT_PATH = '/memory-games.min.js';
export const SCRIPT = `<script defer src="${SCRIPT_PATH}"></script>`;
export const BLOCKING_SCRIPT = `<script src="${SCRIPT_PATH}"></script>`;
export const TAGS = ['position-memory', 'memory-match', 'memory-test'];
export const NOW = Date.UTC(2026, 5, 15, 12);

/** A game in its shell, as a page would paste it. */
export const embed = (tag, attributes = '', shellAttributes = '') =>
  `<div><game-shell ${shellAttributes}><${tag} ${attributes}><span slot="fallback">This game needs JavaScript.</span></${tag}></game-shell></div>`;

/** All three elements, with a seed so that two pages can be compared. */
export const ALL_GAMES = TAGS.map((tag) => embed(tag, 'seed="host"')).join('');

export const pageOf = ({ body = ALL_GAMES, head = '', script = SCRIPT, root = 'lang="en"' } = {}) =>
  `<!doctype html><html ${root}><head><title>Host page</title>${script}${head}</head><body>${body}</body></html>`;

let published = 0;

/** Serves `content` on the site, and returns its path. */
export function publish(content, { extension = 'html', headers } = {}) {
  const path = `/file-${++published}.${extension}`;
  const type = { 'content-type': 'text/html; charset=utf-8' };
  site.routes[path] = headers
    ? (request, response) => response.writeHead(200, { ...type, ...headers }).end(content)
    : content;
  return path;
}

export const scriptOf = (code, attributes = '') =>
  `<script ${attributes} src="${publish(code, { extension: 'js' })}"></script>`;

/** Opens `url` in a new tab. `problems` gathers whatever reaches its console. */
export async function openTab(context, url, { waitUntil } = {}) {
  const tab = await openPage(context, new URL(url, site.origin).href, { waitUntil });
  return { ...tab, driver: quickDriver(tab.page) };
}

/**
 * Opens a page as a new visitor, until the end of test `t`. Its clock moves only when the driver
 * waits, so a slow machine changes no result.
 *
 * @param options the parts for `pageOf`, or a `url`; also response `headers`, Playwright's options
 *   for the `browserContext`, and a script to run `first`
 */
export async function openHost(t, options = {}) {
  const context = await newVisitor(t, browser, {
    viewport: { width: 640, height: 800 },
    reducedMotion: 'reduce',
    ...options.browserContext,
  });
  if (!options.realClock) await context.clock.pauseAt(NOW);
  if (options.first) await context.addInitScript(options.first);
  const url = options.url ?? publish(pageOf(options), { headers: options.headers });
  return openTab(context, url, options);
}
