import { build } from 'esbuild';
import { PAIRS } from './decks.js';
import { ROOT } from './server.js';

export { PAIRS };

export const ROWS = PAIRS.map(([a, b]) => `<tr><td>${a}</td><td>${b}</td></tr>`);
export const DECK = `<table slot="deck">${ROWS.join('')}</table>`;

/** Bundles a host application, which may import this package and any installed one. */
export async function bundle(contents, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT, loader: 'jsx' },
    bundle: true,
    write: false,
    jsx: 'automatic',
    ...options,
  });
  return outputFiles[0].text;
}

/** Memory Match at its quickest, for tests in which the size of the board does not matter. */
export const SMALL_MATCH =
  '<game-shell><memory-match><ul slot="deck"><li>A<li>B<li>C</ul></memory-match></game-shell>';

export const picture = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle cx="32" cy="32" r="30" fill="${colour}"/></svg>`;
