// The one way that tests open a page in Chromium.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { launchBrowser } from './browser.js';
import { recordEvents } from './play.js';

/** Keeps one Chromium for the suite, and returns a function that gives it. */
export function useBrowser() {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser?.close());
  return () => browser;
}

/**
 * Opens `url` in a new tab of the context. `problems` gathers uncaught errors and the console
 * messages that match `messages`, and each request that `allows(url)` refuses, which fails.
 */
export async function openPage(context, url, { allows, messages = /^/, waitUntil } = {}) {
  const page = await context.newPage();
  const problems = [];
  page.on('console', (one) => {
    // Chromium's "verbose" notes are its own hints, which the console hides.
    if (one.type() !== 'verbose' && messages.test(one.text())) problems.push(one.text());
  });
  page.on('pageerror', (error) => problems.push(error.stack || String(error)));
  if (allows) {
    await page.route(
      (address) => !allows(address),
      (route) => {
        const problem = `Requested ${route.request().url()}`;
        if (messages.test(problem)) problems.push(problem);
        return route.abort();
      },
    );
  }
  await page.addInitScript(recordEvents.script);
  await page.goto(url, { waitUntil });
  return { page, problems };
}

/**
 * Calls `act(page)` as a new visitor, and fails on any of `openPage`'s problems.
 *
 * @param options those of `openPage`, Playwright's for the `browserContext`, and a function to
 *   `prepare` that context
 */
export async function withPage(browser, url, { browserContext, prepare, ...options }, act) {
  const context = await browser.newContext(browserContext);
  try {
    await prepare?.(context);
    const { page, problems } = await openPage(context, url, options);
    const result = await act(page);
    assert.deepEqual(problems, []);
    return result;
  } finally {
    await context.close();
  }
}
