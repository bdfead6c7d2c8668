// The one way that tests open a page through WebDriver.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { recipe } from './docs.js';
import { startEngine } from './engines.js';
import { recordEvents } from './play.js';
import { DIST, serve } from './server.js';

const POLICY = recipe('Content Security Policy', 'http').split(': ')[1];
/** Long enough for a game to be played before a file that it has asked for is there. */
const LATENCY_MS = 150;

/** Runs in the page, since WebDriver has no standard way to read the console. */
function watchConsole() {
  window.problems = [];
  console.warn = console.error = (...words) => window.problems.push(words.join(' '));
  addEventListener('error', ({ message }) => console.error(message));
  addEventListener('unhandledrejection', ({ reason }) => console.error(reason));
  addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective));
}

function slowLoaderFiles() {
  const route = (path) => (_, response) => {
    const body = readFileSync(join(DIST, path));
    response.writeHead(200, { 'content-type': 'text/javascript' });
    setTimeout(() => response.end(body), LATENCY_MS);
  };
  const paths = readdirSync(join(DIST, 'lazy')).map((name) => `/lazy/${name}`);
  return Object.fromEntries(paths.map((path) => [path, route(path)]));
}

/**
 * Keeps one of `ENGINES` for the suite. Its pages have the documented policy, and take their
 * script from another origin. Each test begins with empty storage, and fails on any console message
 * that it has not taken.
 *
 * @param options the `script`'s path in dist/, the site's `routes`, what the policy `allows` for
 *   them, the pages' `head`, and a function to run `first` in each
 */
export function useEngine(name, { script, routes, allows, head = '', first = () => {} }) {
  let engine, site, elsewhere;
  const probe = [watchConsole, recordEvents.script, first].map((run) => `(${run})();`).join('');
  const takeProblems = () => engine.driver.evaluate(() => window.problems.splice(0));

  before(async () => {
    site = await serve({ routes: { ...routes, '/probe.js': probe } });
    elsewhere = await serve({ routes: slowLoaderFiles() });
    engine = await startEngine(name);
  });
  after(() => Promise.all([engine?.stop(), site?.close(), elsewhere?.close()]));
  afterEach(async () => {
    await engine.driver.evaluate(() => localStorage.clear());
    assert.deepEqual(await takeProblems(), []);
  });

  return {
    get driver() {
      return engine.driver;
    },
    takeProblems,
    reload: () => engine.reload(),
    open(body, root = 'lang="en"') {
      const path = `/page-${Object.keys(site.routes).length}`;
      const headers = {
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': `${POLICY} ${elsewhere.origin}; ${allows}`,
      };
      const html = `<!doctype html><html ${root}><title>An article</title>${head}
        <script src="/probe.js"></script><script defer src="${elsewhere.origin}${script}"></script>
        ${body}`;
      site.routes[path] = (_, response) => response.writeHead(200, headers).end(html);
      return engine.open(site.origin + path);
    },
  };
}
