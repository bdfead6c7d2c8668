import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { recipe } from '../support/docs.js';
import { useEngine } from '../support/engine-pages.js';
import { ENGINES } from '../support/engines.js';
import { DIST } from '../support/server.js';
import { assertPlays } from '../support/visitor.js';

const SCRIPT = '/memory-match.min.js';
const WORDS = [
  ['the owl', 'el búho'],
  ['the penguin', 'el pingüino'],
  ['the spider', 'la araña'],
  ['the bird', 'el pájaro'],
  ['the lion', 'el león'],
  ['the mouse', 'el ratón'],
];
const rows = WORDS.map(([word, match]) => `<tr><td>${word}<td lang="es">${match}`).join('');
const SNIPPET = recipe('memory-games', 'html').replace(
  '</memory-match>',
  `<table slot="deck">${rows}</table>$&`,
);

for (const name of ENGINES) {
  describe(name, () => {
    const tab = useEngine(name, {
      script: '/locales/es.js',
      routes: { [SCRIPT]: readFileSync(join(DIST, SCRIPT)) },
      allows: "img-src 'self'; style-src 'unsafe-inline'",
    });

    it('plays a word list from the README’s snippet, centred in a grid, in Spanish', async () => {
      await tab.open(`<article style="display:grid;width:700px">${SNIPPET}</article>`, 'lang="es"');
      const end = { variant: 'deck', progress: WORDS.length };
      await assertPlays(tab.driver, 'memory-match', { pairs: WORDS, end });
      const frame = await tab.driver.evaluate(() => {
        const frame = document
          .querySelector('memory-match')
          .shadowRoot.querySelector('[part=frame]');
        const { left, width } = frame.getBoundingClientRect();
        return {
          left: left - document.querySelector('article').offsetLeft,
          width,
          lang: frame.lang,
        };
      });
      assert.deepEqual(frame, { left: 110, width: 480, lang: 'es' });
    });
  });
}
