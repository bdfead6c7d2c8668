import { buildSync } from 'esbuild';
import type { Plugin } from 'vite';
import { SCORM_FILE } from '../builder/site/files.ts';
import { LOCALES } from './languages.ts';
import { minifyScript } from './minify-script.js';

const NOT_RECORDED = Object.fromEntries(
  LOCALES.map(({ lang, messages }) => [lang, messages.notRecorded]),
);

/** Builds integrations/scorm/ as scorm.min.js. */
export const emitScormScript = (): Plugin => ({
  name: 'emit-scorm-script',
  async generateBundle() {
    const { outputFiles } = buildSync({
      entryPoints: ['integrations/scorm/main.ts'],
      define: { NOT_RECORDED: JSON.stringify(NOT_RECORDED) },
      bundle: true,
      target: 'es2022',
      write: false,
    });
    const source = await minifyScript(outputFiles[0]!.text);
    this.emitFile({ type: 'asset', fileName: SCORM_FILE, source });
  },
});
