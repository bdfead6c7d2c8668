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

/** A new visitor, for a test that opens their tabs itself. They leave at the end of test `t`. */
export async function newVisitor(t, browser, browserContext) {
  const context = await browser.newContext(browserContext);
  t.after(() => context.close());
  return context;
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
 * Calls `act(openTab)` as a new visitor, and fails on any of `openPage`'s problems in their tabs.
 *
 * @param options those of `openPage`, Playwright's for the `browserContext`, and a function to
 *   `prepare` that context
 */
export async function withVisitor(browser, { browserContext, prepare, ...options }, act) {
  const context = await browser.newContext(browserContext);
  const tabs = [];
  try {
    await prepare?.(context);
    const result = await act(async (url) => {
      const tab = await openPage(context, url, options);
      tabs.push(tab);
      return tab.page;
    });
    assert.deepEqual(
      tabs.flatMap(({ problems }) => problems),
      [],
    );
    return result;
  } finally {
    await context.close();
  }
}

/** The same with one tab, which `act` is given. */
export const withPage = (browser, url, options, act) =>
  withVisitor(browser, options, async (openTab) => act(await openTab(url)));
