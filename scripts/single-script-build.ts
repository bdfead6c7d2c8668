// Builds dist/memory-games.min.js, and the other scripts that a page can add beside it.
import type { Plugin, UserConfig } from 'vite';
import english from '../src/locales/en.ts';
import spanish from '../src/locales/es.ts';
import { IN_FILES } from './languages.ts';
import { asSource, minifyScript } from './minify-script.js';
import { emitScormScript } from './scorm-script.ts';
import {
  BANNER,
  COMPILE_HINT,
  gzipSize,
  holdSize,
  minifyTemplates,
  NATIVE_EVENT,
  VERSION,
} from './script-build.ts';

const FILE_NAME = 'memory-games.min.js';
const GZIP_LIMIT = 72_000;

const finishScript = (): Plugin => ({
  name: 'finish-script',
  async generateBundle(_, bundle) {
    const chunk = bundle[FILE_NAME];
    if (chunk?.type !== 'chunk') return this.error(`${FILE_NAME} was not built.`);
    chunk.code = COMPILE_HINT + BANNER + (await minifyScript(NATIVE_EVENT + chunk.code));
    holdSize(FILE_NAME, gzipSize(chunk.code), GZIP_LIMIT);
  },
});

/** Writes Spanish as values alone, in the order of English, whose keys the script has anyway. */
const shareMessageKeys = (): Plugin => ({
  name: 'share-message-keys',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('/src/locales/es.ts')) return null;
    const keys = Object.keys(english.messages) as (keyof typeof english.messages)[];
    return `import english from './en.ts';
      const values = ${JSON.stringify(keys.map((key) => spanish.messages[key]))};
      const entries = Object.keys(english.messages).map((key, at) => [key, values[at]]);
      export default { lang: 'es', messages: Object.fromEntries(entries) };`;
  },
});

/** Each language file adds itself at once, or when the script arrives. */
const emitLocales = (): Plugin => ({
  name: 'emit-locales',
  generateBundle() {
    for (const { lang, messages } of IN_FILES) {
      const source =
        `;((add)=>window.MemoryGames?.addLocale?add():addEventListener("memory-games-ready",add,{once:true}))` +
        `(()=>MemoryGames.addLocale("${lang}",${asSource(messages)}));\n`;
      this.emitFile({ type: 'asset', fileName: `locales/${lang}.js`, source });
    }
  },
});

export const singleScriptBuild: UserConfig = {
  define: { VERSION: JSON.stringify(VERSION) },
  logLevel: 'warn',
  plugins: [
    shareMessageKeys(),
    minifyTemplates(),
    finishScript(),
    emitLocales(),
    emitScormScript(),
  ],
  build: {
    target: 'es2022',
    minify: false,
    rolldownOptions: { checks: { pluginTimings: false } },
    emptyOutDir: false,
    lib: {
      entry: 'src/entries/script.ts',
      name: 'MemoryGames',
      formats: ['iife'],
      fileName: () => FILE_NAME,
    },
  },
};
