import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, test } from 'node:test';
import { transform } from 'esbuild';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { recipe } from '../../support/docs.js';
import { eventsOf, finish, readyGame } from '../../support/finish.js';
import { openHost, SCRIPT, SCRIPT_PATH, scriptOf } from '../../support/host-page.js';
import { bundle, PAIRS } from '../../support/samples.js';

// Both applications render again at every game event, with a new but equal deck.
const REACT = `
  import { useState } from 'react';
  import { createRoot } from 'react-dom/client';

  function Lesson() {
    const [heard, setHeard] = useState(0);
    const hear = () => setHeard((count) => count + 1);
    return (
      <game-shell ongame-end={hear}>
        <memory-match deck={${JSON.stringify(PAIRS)}} pairs={3} ongame-start={hear} ongame-progress={hear} />
        <output>{heard}</output>
      </game-shell>
    );
  }
  createRoot(document.querySelector('#app')).render(<Lesson />);`;
const VUE = `
  import { createApp } from 'vue/dist/vue.esm-browser.prod.js';

  const app = createApp({
    data: () => ({ heard: 0 }),
    methods: { words: () => ${JSON.stringify(PAIRS)} },
    template: \`
      <game-shell @game-end="heard++">
        <memory-match :deck.prop="words()" :pairs="3" @game-start="heard++" @game-progress="heard++" />
        <output>{{ heard }}</output>
      </game-shell>\`,
  });
  app.config.compilerOptions.isCustomElement = (tag) => tag.includes('-');
  app.mount('#app');`;

const production = { define: { 'process.env.NODE_ENV': '"production"' } };

async function openApplication(t, source, { script = '', markup = '' } = {}) {
  const application = scriptOf(await bundle(source, production), 'defer');
  return openHost(t, { script: script + application, body: `<div id="app">${markup}</div>` });
}

async function finishLesson(host) {
  const end = await finish(host, 'memory-match', { pairs: PAIRS });
  assert.equal(end.variant, 'deck');
  await host.page.locator('#app output', { hasText: /^5$/ }).waitFor();
  assert.equal((await eventsOf(host, 'game-start', 'game-end')).length, 2, 'only one run');
}

describe('frameworks', () => {
  test('React 19, with the script tag', async (t) => {
    await finishLesson(await openApplication(t, REACT, { script: SCRIPT }));
  });

  test('React 19, importing the package', async (t) => {
    await finishLesson(await openApplication(t, `import 'memory-games';${REACT}`));
  });

  test('React 19, hydrating markup from a server that imports the package', async (t) => {
    await import('memory-games');
    const markup = renderToString(
      createElement('game-shell', null, createElement('memory-test', { challenge: 'grid' })),
    );
    const source = `import 'memory-games';
      import { hydrateRoot } from 'react-dom/client';
      hydrateRoot(
        document.querySelector('#app'),
        <game-shell><memory-test challenge="grid" /></game-shell>,
      );`;
    await finish(await openApplication(t, source, { markup }), 'grid');
  });

  test('the manual’s Next component, rendered on a server and hydrated', async (t) => {
    const { code } = await transform(recipe('React and Next', 'tsx'), {
      loader: 'tsx',
      jsx: 'preserve',
    });
    const server = await bundle(
      `${code}
      import { renderToString } from 'react-dom/server';
      process.stdout.write(renderToString(<Vocabulary />));`,
      { ...production, platform: 'node' },
    );
    const markup = execFileSync(process.execPath, { input: server, encoding: 'utf8' });
    assert.match(markup, /^<game-shell/);

    const source = `${code}
      import { hydrateRoot } from 'react-dom/client';
      const page = <Vocabulary onScore={(ms) => (window.score = ms)} />;
      hydrateRoot(document.querySelector('#app'), page);`;
    const host = await openApplication(t, source, { markup });
    const end = await finish(host, 'memory-match', { pairs: PAIRS, isStored: false });
    assert.deepEqual([end.variant, end.progress], ['deck', 2]);
    assert.equal(await host.page.evaluate(() => window.score), end.score);
  });

  test('Vue 3, with the script tag', async (t) => {
    await finishLesson(await openApplication(t, VUE, { script: SCRIPT }));
  });

  test('Vue 3, rendering before the script arrives', async (t) => {
    const host = await openApplication(t, VUE);
    await host.page.addScriptTag({ url: SCRIPT_PATH });
    await finishLesson(host);
  });

  test('every kind of property, set before the script arrives', async (t) => {
    const body = '<game-shell><memory-match></memory-match></game-shell>';
    const host = await openHost(t, { script: '', body });
    await host.page.$eval(
      'game-shell',
      (shell, deck) => {
        Object.assign(shell, { store: sessionStorage, namespace: 'lesson', bossKey: 'off' });
        Object.assign(shell.firstChild, { deck, pairs: 2, seed: 'early', pace: 'self' });
      },
      PAIRS,
    );
    await host.page.addScriptTag({ url: SCRIPT_PATH });
    assert.deepEqual(await (await readyGame(host, 'memory-match')).parts('boss'), []);

    const end = await finish(host, 'memory-match', { pairs: PAIRS, isStored: false });
    assert.deepEqual(end, { ...end, variant: 'deck', progress: 2, seed: 'early', pace: 'self' });
    const keys = await host.page.evaluate(() => [localStorage, sessionStorage].map(Object.keys));
    assert.deepEqual(keys, [[], ['lesson:memory_variant_best']]);
  });
});
