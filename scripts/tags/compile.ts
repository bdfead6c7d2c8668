// Turns the source into pieces of minified code, each with its source map.
import { relative, resolve } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { buildSync, transform } from 'esbuild';
import { build, type Plugin, type Rolldown } from 'vite';
import { GAMES } from '../../src/games/definitions.ts';

export interface Piece {
  code: string;
  /** As JSON. Its sources are relative to dist/. */
  map: string;
}

/** A part's code, and the other parts that it requires. */
export interface Part extends Piece {
  needs: string[];
}

/** ASCII for pages in any encoding, and no template literals, which CMS optimisers damage. */
const SURVIVES_HOSTS = {
  minify: true,
  target: 'es2022',
  charset: 'ascii',
  supported: { 'template-literal': false },
  legalComments: 'none',
  sourcemap: 'external',
} as const;

/** For what esbuild leaves alone: regular expressions, and JSON. */
export const toAscii = (code: string) =>
  code.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const ENTRIES: Record<string, string> = {
  core: resolve('src/entries/core.ts'),
  ...Object.fromEntries(GAMES.map(({ tag }) => [tag, resolve(`src/games/${tag}/define.ts`)])),
};

/** A game's folder is a part, so is src/decks/, and the core has all else. */
function partOf(id: string) {
  const [, folder, tag, file] = relative('.', id).split(/[\\/]/);
  if (folder === 'games' && file) return tag;
  return folder === 'decks' ? folder : 'core';
}

const minifyTemplates: Plugin = {
  // Typed for Rollup, whose plugins Vite runs.
  ...(minifyLiterals({
    include: 'src/**/*.ts',
    options: { minifyOptions: { conservativeCollapse: true, keepClosingSlash: true } },
  }) as unknown as Plugin),
  enforce: 'pre',
};

const minify: Plugin = {
  name: 'minify',
  renderChunk: (code) => transform(toAscii(code), { ...SURVIVES_HOSTS, format: 'cjs' }),
};

/** The parts by name, each as the body of a CommonJS module. */
export async function compileParts(): Promise<Record<string, Part>> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [minifyTemplates, minify],
    build: {
      write: false,
      target: 'es2022',
      minify: false,
      sourcemap: 'hidden',
      modulePreload: false,
      rolldownOptions: {
        checks: { pluginTimings: false },
        input: ENTRIES,
        preserveEntrySignatures: 'allow-extension',
        output: {
          format: 'cjs',
          strict: true,
          // Or it prints the minified code out again.
          minify: false,
          esModule: false,
          generatedCode: { symbols: false },
          minifyInternalExports: true,
          entryFileNames: '[name]',
          chunkFileNames: '[name]',
          // MooTools replaces the global, which @lit/context extends.
          intro: ({ name }) =>
            name === 'core' ? 'const Event = Object.getPrototypeOf(CustomEvent);' : '',
          codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: partOf }] },
        },
      },
    },
  })) as Rolldown.RolldownOutput;

  const chunks = output.filter((file) => file.type === 'chunk');
  return Object.fromEntries(
    chunks.map(({ fileName, code, map, imports }) => {
      const wrong = imports.find((other) => fileName === 'core' || !/^(core|decks)$/.test(other));
      if (wrong) throw new Error(`The part "${fileName}" must not import from "${wrong}".`);
      return [fileName, { code, map: map!.toString(), needs: imports }];
    }),
  );
}

/** A small program of its own, with these constants filled in. */
export function compileProgram(entry: string, constants: Record<string, unknown>): Piece {
  const { outputFiles } = buildSync({
    ...SURVIVES_HOSTS,
    entryPoints: [entry],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    bundle: true,
    outdir: 'dist',
    write: false,
  });
  const [map, code] = outputFiles.map(({ text }) => text);
  return { code: code!, map: map! };
}
