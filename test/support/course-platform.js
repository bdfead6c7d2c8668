import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withPage } from './page.js';
import { playwrightDriver } from './play.js';
import { ROOT, serve } from './server.js';

/** A platform that takes every call, as a script for the package's own page. */
export const AGREEING_PLATFORM = `<script>API = new Proxy({}, {
  get: (_, call) => () => ({ LMSGetValue: '', LMSGetLastError: '0' })[call] ?? 'true',
})</script>`;

/** Runs in the platform's page. What a launch commits is all that the next one gets. */
function startPlatform({ kept, refuses }) {
  const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
  if (kept) {
    const { lesson_status, score, exit } = kept.core;
    const suspend_data = exit === 'suspend' ? kept.suspend_data : '';
    api.loadFromJSON({ cmi: { core: { lesson_status, score }, suspend_data } });
  }
  window.log = { errors: [] };
  for (const call of ['LMSSetValue', 'LMSGetValue', 'LMSCommit', 'LMSFinish']) {
    const original = api[call].bind(api);
    api[call] = (...values) => {
      if (call === refuses) return 'false';
      const answer = original(...values);
      if (api.LMSGetLastError() !== '0') window.log.errors.push([call, ...values]);
      if (call === 'LMSCommit') window.log.committed = api.renderCMIToJSONObject().cmi;
      if (call === 'LMSFinish') window.log.isFinished = true;
      return answer;
    };
  }
}

const ALL_BUT_PLATFORM_WARNINGS = /^(?!memory-games: (Found no SCORM|The course platform refused))/;

/** Serves a package's files, by their paths, inside two frames of a page that has scorm-again. */
export async function serveCourse(browser, files) {
  const frame = (src) => `<iframe src="${src}" style="border:0;width:100%;height:720px"></iframe>`;
  const server = await serve({
    routes: {
      '/': '<!doctype html><script src="/scorm-again.js"></script><body></body>',
      '/player.html': frame('/package/index.html'),
      '/scorm-again.js': readFileSync(join(ROOT, 'node_modules/scorm-again/dist/scorm12.min.js')),
      ...Object.fromEntries(
        Object.entries(files).map(([path, body]) => [`/package/${path}`, body]),
      ),
    },
  });

  /**
   * One launch, in a browser that has never seen the course. Resolves to the platform's log.
   * `kept` is an earlier log's `committed`, and `refuses` names a call.
   */
  function launch({ hasPlatform = true, ...options }, act) {
    const visitor = {
      browserContext: { reducedMotion: 'reduce' },
      prepare: (context) => context.clock.install(),
      messages: hasPlatform && !options.refuses ? undefined : ALL_BUT_PLATFORM_WARNINGS,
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
      const log = await page.evaluate(() => window.log ?? { errors: [] });
      return { ...log, stored };
    });
  }
  return { launch, close: server.close };
}
