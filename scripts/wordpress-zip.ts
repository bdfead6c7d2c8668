import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { strToU8, zipSync } from 'fflate';
import { LONE_FILE, STARTS_WITH_SITE } from '../builder/address.ts';
import {
  FILLING_STYLE,
  FRAME_STYLES,
  heightAsPadding,
  spacerStyle,
} from '../builder/outputs/frame.ts';
import { CLOSINGS, needsScore, takesScore } from '../builder/project/closing.ts';
import { BACKS, FONTS } from '../builder/project/options.ts';
import * as plugin from '../integrations/wordpress/options.ts';
import { GAMES } from '../src/games/definitions.ts';
import { IN_FILES, LANGUAGE_LIST } from './languages.ts';

/** A fixed date, so that the same sources give the same bytes. */
const FILE_DATE = '2020-01-01T12:00';
const ANY_HEIGHT = { percent: 1, pixels: 1 };

/** PHP ends a pattern at any bare slash, even in a class. */
const forPhp = ({ source }: RegExp) => source.replaceAll('/', '\\/');

function gameConfig({ tag, name, takesDeck = false }: (typeof GAMES)[number]) {
  const attributes = Object.keys(plugin.attributesOf(tag));
  const modes = ['', ...Object.keys(plugin.optionsOf(tag).mode?.values ?? {})];
  return {
    name,
    takesDeck,
    attributes,
    options: plugin.rulesOf(tag),
    takesScore: takesScore({ game: tag }),
    modesByScore: modes.filter((mode) => needsScore({ game: tag, mode })),
  };
}

const pluginConfig = (version: string) => ({
  version,
  games: Object.fromEntries(GAMES.map((game) => [game.tag, gameConfig(game)])),
  closings: CLOSINGS,
  fonts: FONTS,
  backs: BACKS,
  languages: IN_FILES.map(({ lang }) => lang),
  styles: {
    ...FRAME_STYLES,
    filling: FILLING_STYLE,
    tallSpacer: spacerStyle(ANY_HEIGHT).replace(heightAsPadding(ANY_HEIGHT), 'RESERVE'),
  },
  patterns: {
    quotedValue: plugin.QUOTED_VALUE,
    site: forPhp(STARTS_WITH_SITE),
    file: forPhp(LONE_FILE),
  },
});

/** Not minified, so that a site's owner can read what their editor runs. */
const buildEditor = (root: string) =>
  buildSync({
    absWorkingDir: root,
    entryPoints: ['integrations/wordpress/editor/main.tsx'],
    define: { LANGUAGE_LIST: JSON.stringify(LANGUAGE_LIST) },
    bundle: true,
    preserveSymlinks: true,
    target: 'es2022',
    write: false,
  }).outputFiles[0]!.text;

/** None before `npm run build:loader`, which only the plugin's filter needs. */
function loaderFiles(root: string): Record<string, Uint8Array> {
  const folder = join(root, 'dist/lazy');
  const paths = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  const scripts = paths.filter((path) => path.endsWith('.js')).sort();
  return Object.fromEntries(
    scripts.map((path) => [`lazy/${path}`, readFileSync(join(folder, path))]),
  );
}

/** The plugin, as WordPress's "Upload Plugin" takes it. `scripts` are by their path in it. */
export function zipPlugin(root: string, scripts: Record<string, Uint8Array>): Uint8Array {
  const read = (...path: string[]) => readFileSync(join(root, ...path), 'utf8');
  const { version } = JSON.parse(read('package.json')) as { version: string };
  const sources = 'integrations/wordpress/plugin';
  const texts = [
    ...readdirSync(join(root, sources)).map((name) => [
      name,
      read(sources, name).replace('%VERSION%', version),
    ]),
    ['config.json', JSON.stringify(pluginConfig(version), null, 2)],
    ['editor.js', buildEditor(root)],
    ['editor.css', read('integrations/wordpress/editor/editor.css')],
    ['LICENSE', read('LICENSE')],
  ];
  const files = Object.fromEntries(texts.map(([name, text]) => [name, strToU8(text!)]));
  const all = { ...files, ...scripts, ...loaderFiles(root) };
  return zipSync({ 'memory-games': all }, { level: 9, mtime: FILE_DATE });
}
