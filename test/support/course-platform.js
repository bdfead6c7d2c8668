import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asTree, likeMoodle } from './moodle-api.js';
import { withPage } from './page.js';
import { playwrightDriver } from './play.js';
import { ROOT, serve } from './server.js';

/** A platform that takes every call, as a script for the package's own page. */
export const AGREEING_PLATFORM = `<script>API = new Proxy({}, {
  get: (_, call) => () => ({ LMSGetValue: '', LMSGetLastError: '0' })[call] ?? 'true',
})</script>`;

/** Runs in the platform's page. What a launch gets to the server is all that the next one has. */
function startPlatform({ kept, trouble }) {
  window.log = { trouble };
  window.API = window.likeMoodle(new window.Scorm12API({ logLevel: 5 }), window.log, kept);
}

const ALL_BUT_PLATFORM_WARNINGS = /^(?!memory-games: (Found no SCORM|The course platform refused))/;

/** Serves a package's files, by their paths, inside two frames of a page that has scorm-again. */
export async function serveCourse(browser, files, folder = 'package') {
  const frame = (src) => `<iframe src="${src}" style="border:0;width:100%;height:720px"></iframe>`;
  const server = await serve({
    routes: {
      '/': `<!doctype html><script src="/scorm-again.js"></script><script>${likeMoodle}</script><body>`,
      '/player.html': frame(`/${folder}/index.html`),
      '/scorm-again.js': readFileSync(join(ROOT, 'node_modules/scorm-again/dist/scorm12.min.js')),
      ...Object.fromEntries(
        Object.entries(files).map(([path, body]) => [`/${folder}/${path}`, body]),
      ),
    },
  });

  /**
   * One launch, in a browser that has never seen the course. Resolves to the platform's log.
   * `kept` is an earlier log's `saved`, of which `committed` is the tree. `time` is the date.
   */
  function launch({ hasPlatform = true, time, ...options }, act) {
    const visitor = {
      browserContext: { reducedMotion: 'reduce' },
      prepare: (context) => context.clock.install({ time }),
      messages: hasPlatform && !options.trouble ? undefined : ALL_BUT_PLATFORM_WARNINGS,
    };
    return withPage(browser, server.origin, visitor, async (page) => {
      if (hasPlatform) await page.evaluate(startPlatform, options);
      await page.evaluate((html) => (document.body.innerHTML = html), frame('/player.html'));
      const game = page.frameLocator('iframe').frameLocator('iframe');
      await game.locator('[part~="frame"]').waitFor();
      const content = page.frame({ url: /index\.html$/ });
      await act(playwrightDriver(content, { fakeClock: true }), content);

      await content.goto('about:blank');
      const stored = await page.evaluate(() => localStorage.length + sessionStorage.length);
      const log = await page.evaluate(() => window.log ?? { errors: [], saved: {} });
      return { ...log, committed: asTree(log.saved), stored };
    });
  }
  return { launch, close: server.close };
}
