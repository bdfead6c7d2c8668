import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { downloads } from '../scripts/downloads.ts';
import { LANGUAGE_LIST, LOCALES } from '../scripts/languages.ts';
import { manualPages } from '../scripts/manual-pages.ts';
import { oneFileBuilder } from '../scripts/one-file-builder.ts';
import { resultsPage } from '../scripts/results-page.ts';
import { GAMES } from '../src/games/definitions.ts';

const at = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const messagesOf = (lang: string): Record<string, unknown> =>
  LOCALES.find((locale) => locale.lang === lang)!.messages;

/** A game's name is the message that says it in English. */
function gameNames(lang: string) {
  const english = Object.entries(messagesOf('en'));
  const keyOf = (name: string) => english.find(([, message]) => message === name)?.[0] ?? '';
  return Object.fromEntries(GAMES.map(({ tag, name }) => [tag, messagesOf(lang)[keyOf(name)]]));
}

const languages = LANGUAGE_LIST.map((it) => ({ ...it, gameNames: gameNames(it.lang) }));
const define = { LANGUAGE_LIST: JSON.stringify(languages) };

export default defineConfig({
  root: at('.'),
  base: './',
  appType: 'mpa',
  define,
  // The n-back is written as it would be outside the checkout.
  resolve: { alias: { 'memory-games/kit': at('../src/kit.ts') } },
  plugins: [
    resultsPage(at('..')),
    downloads(at('..')),
    manualPages(at('..')),
    oneFileBuilder(at('..'), define),
  ],
  server: { host: '127.0.0.1' },
  build: {
    outDir: at('../dist/demo'),
    emptyOutDir: true,
    // The tables of text encodings are large, and load only when a file is opened.
    chunkSizeWarningLimit: 1200,
    rolldownOptions: {
      input: [at('index.html'), at('builder.html'), at('play.html'), at('n-back/index.html')],
    },
  },
});
