// Builds dist/memory-games.min.js, and the other scripts that a page can add beside it.
import type { Plugin, UserConfig } from 'vite';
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
const GZIP_LIMIT = 74_500;

const finishScript = (): Plugin => ({
  name: 'finish-script',
  async generateBundle(_, bundle) {
    const chunk = bundle[FILE_NAME];
    if (chunk?.type !== 'chunk') return this.error(`${FILE_NAME} was not built.`);
    chunk.code = COMPILE_HINT + BANNER + (await minifyScript(NATIVE_EVENT + chunk.code));
    holdSize(FILE_NAME, gzipSize(chunk.code), GZIP_LIMIT);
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
  plugins: [minifyTemplates(), finishScript(), emitLocales(), emitScormScript()],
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
