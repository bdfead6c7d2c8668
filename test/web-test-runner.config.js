import { once } from 'node:events';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { launchOptions } from './support/browser.js';
import { browserCommands } from './support/browser-commands.js';
import { freePort } from './support/programs.js';

// The runner takes "localhost" and "127.0.0.1" to mean every interface. In capitals it is loopback.
const LOOPBACK = 'LOCALHOST';

/** Leaves requests for `/never-answers` hanging, as a stalled picture host does. */
const stall = (context, next) =>
  context.path === '/never-answers' ? once(context.res, 'close') : next();

const idleTabs = [];

/** Stands in for a new context, whose window takes longer to open than most files take to run. */
async function borrowTab({ browser }) {
  // Far from UTC, so that a test can tell the local date from the universal one.
  const place = { locale: 'en-US', timezoneId: 'Pacific/Honolulu' };
  const tab = idleTabs.pop() ?? (await browser.newPage(place));
  return { tab, close: () => idleTabs.push(tab) };
}

export default {
  files: 'test/browser/**/*.test.js',
  hostname: LOOPBACK,
  port: await freePort(),
  // Without the `development` condition, so that Lit is the build that ships.
  nodeResolve: { exportConditions: ['browser'] },
  preserveSymlinks: true,
  middleware: [stall],
  plugins: [esbuildPlugin({ ts: true, json: true, tsconfig: 'tsconfig.json' }), browserCommands],
  browsers: [
    playwrightLauncher({
      launchOptions: launchOptions(),
      createBrowserContext: borrowTab,
      createPage: ({ context }) => context.tab,
    }),
  ],
  concurrency: 2,
  // Generous, because no test is about speed and machines can be busy.
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
