import { dirname } from 'node:path';
import { build, type InlineConfig, type Rolldown } from 'vite';

/** A page, its script and its stylesheet, with no chunk left to load. */
export async function bundlePage(input: string, define?: InlineConfig['define']) {
  const { output } = (await build({
    configFile: false,
    root: dirname(input),
    logLevel: 'warn',
    define,
    build: {
      write: false,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { input, output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  const text = (extension: string) => {
    const [file, another] = output.filter(({ fileName }) => fileName.endsWith(extension));
    if (!file || another) throw new Error(`To be one file, ${input} needs just one ${extension}.`);
    return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
  };
  return { page: text('.html'), script: text('.js'), style: text('.css') };
}
