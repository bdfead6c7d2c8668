// Builds dist/lazy/: the loader, and the files that it fetches.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import type { Plugin, Rolldown, UserConfig } from 'vite';
import { keyNamesOf } from '../src/storage/key-names.ts';
import { GAMES } from '../src/games/definitions.ts';
import { LOCALES } from './languages.ts';
import { LATER_ENTRIES, splitLaterFiles } from './later-files.ts';
import { asSource, minifyScript } from './minify-script.js';
import {
  BANNER,
  COMPILE_HINT,
  gzipSize,
  holdSize,
  minifyTemplates,
  NATIVE_EVENT,
  VERSION,
} from './script-build.ts';

const LOADER = 'memory-games.js';
const LOADER_GZIP_LIMIT = 2500;
/** With the files that it fetches before Memory Match's board. */
const FIRST_BOARD_GZIP_LIMIT = 37_000;

const FETCHED = LOCALES.filter(({ lang }) => lang !== 'en');

const FIRST_ENTRIES = {
  core: resolve('src/entries/loader/core.ts'),
  ...Object.fromEntries(GAMES.map(({ tag }) => [tag, resolve(`src/games/${tag}/define.ts`)])),
};
const ENTRIES: Record<string, string> = { ...FIRST_ENTRIES, ...LATER_ENTRIES };

/** The names of the entries that lead to a module. */
function entriesOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const own = Object.keys(ENTRIES).filter((name) => ENTRIES[name] === id);
  const { importers = [] } = graph.getModuleInfo(id) ?? {};
  return [...new Set([...own, ...importers.flatMap((importer) => entriesOf(importer, graph))])];
}

/** A module goes in the latest file that runs before all those that need it. */
function fileOf(id: string, graph: Rolldown.ChunkingContext) {
  const entries = entriesOf(id, graph);
  const first = entries.filter((name) => name in FIRST_ENTRIES);
  const owners = new Set(entries.map((name) => name.replace(/-later$/, '')));
  const [owner] = owners.size === 1 ? owners : ['core'];
  return first.length ? owner : `${owner}-later`;
}

/** The shape that src/entries/loader/files.ts expects. */
const asFile = (body: string) =>
  minifyScript(`document.currentScript.factory = (exports, require) => {${body}}`);

function buildLoader(id: string) {
  const built = {
    version: VERSION,
    id,
    keys: keyNamesOf(GAMES),
    games: Object.fromEntries(GAMES.map(({ tag, name }) => [tag, name])),
    languages: FETCHED.map(({ lang }) => lang),
  };
  const { outputFiles } = buildSync({
    entryPoints: ['src/entries/loader/index.ts'],
    define: Object.fromEntries(
      Object.entries(built).map(([name, value]) => [`BUILT.${name}`, JSON.stringify(value)]),
    ),
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  return minifyScript(outputFiles[0]!.text);
}

const emitFiles = (): Plugin => ({
  name: 'emit-loader-files',
  // Spanish is fetched like any other language.
  load: (id) => (id.endsWith('/built-in-languages.ts') ? '' : null),

  async generateBundle(_, bundle) {
    const files = new Map<string, string>();
    for (const [fileName, chunk] of Object.entries(bundle)) {
      if (chunk.type !== 'chunk') continue;
      if (!ENTRIES[chunk.name]) this.error(`The loader would never fetch ${fileName}.`);
      const body = chunk.code.replace(/require\("\.\/([\w-]+)\.js"\)/g, 'require("$1")');
      const file =
        chunk.name === 'core' ? BANNER + (await asFile(NATIVE_EVENT + body)) : await asFile(body);
      files.set(chunk.name, COMPILE_HINT + file);
      delete bundle[fileName];
    }
    for (const locale of FETCHED) {
      files.set(
        locale.lang,
        `document.currentScript.factory=(exports)=>Object.assign(exports,${asSource(locale)});\n`,
      );
    }

    const id = createHash('sha256')
      .update([...files.values()].join())
      .digest('hex')
      .slice(0, 6);
    for (const [name, source] of files) {
      this.emitFile({ type: 'asset', fileName: `${name}.${id}.js`, source });
    }
    const loader = await buildLoader(id);
    this.emitFile({ type: 'asset', fileName: LOADER, source: loader });
    holdSize(`lazy/${LOADER}`, gzipSize(loader), LOADER_GZIP_LIMIT);
    const first = [loader, files.get('core')!, files.get('memory-match')!].map(gzipSize);
    const total = first.reduce((sum, size) => sum + size);
    holdSize("The loader with Memory Match's first files", total, FIRST_BOARD_GZIP_LIMIT);
  },
});

export const loaderBuild: UserConfig = {
  logLevel: 'warn',
  plugins: [minifyTemplates(), splitLaterFiles(), emitFiles()],
  build: {
    outDir: 'dist/lazy',
    target: 'es2022',
    minify: false,
    modulePreload: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      input: ENTRIES,
      preserveEntrySignatures: 'allow-extension',
      output: {
        format: 'cjs',
        strict: true,
        esModule: false,
        generatedCode: { symbols: false },
        minifyInternalExports: true,
        entryFileNames: '[name].js',
        chunkFileNames: '[name].js',
        codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: fileOf }] },
      },
    },
  },
};
