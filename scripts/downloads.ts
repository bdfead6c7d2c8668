import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import {
  gameScriptFile,
  PLUGIN_FILE,
  RESULTS_PAGE,
  SCORM_FILE,
  SCRIPT_FILE,
} from '../builder/site/files.ts';
import { GAMES } from '../src/games/definitions.ts';
import { contentType } from './content-type.ts';
import { IN_FILES } from './languages.ts';
import { zipPlugin } from './wordpress-zip.ts';

const SCRIPTS = [
  SCRIPT_FILE,
  ...GAMES.map(({ tag }) => gameScriptFile(tag)),
  ...IN_FILES.map(({ lang }) => `locales/${lang}.js`),
];

/** The built scripts, the language files and the plugin, by their path on the site. */
export function offeredFiles(root: string): Record<string, Uint8Array> {
  const dist = join(root, 'dist');
  if (!existsSync(join(dist, SCRIPT_FILE))) {
    throw new Error(`dist/${SCRIPT_FILE} is missing. Run "npm run build:tags" first.`);
  }
  const scripts = Object.fromEntries(SCRIPTS.map((path) => [path, readFileSync(join(dist, path))]));
  return {
    ...scripts,
    [SCORM_FILE]: readFileSync(join(dist, SCORM_FILE)),
    [RESULTS_PAGE]: readFileSync(join(dist, RESULTS_PAGE)),
    [PLUGIN_FILE]: zipPlugin(root, scripts),
  };
}

/** Puts the built files on the site untouched, so that it runs and offers what hosts get. */
export const downloads = (root: string): Plugin => ({
  name: 'downloads',

  // Written in the page itself, the tag would be taken for a source to bundle.
  transformIndexHtml: (_, { path }) =>
    path === '/index.html'
      ? [{ tag: 'script', attrs: { defer: true, src: SCRIPT_FILE }, injectTo: 'head' }]
      : [],

  configureServer(server) {
    server.middlewares.use((request, response, next) => {
      const path = request.url?.slice(1).split('?')[0] ?? '';
      const isOffered = [...SCRIPTS, SCORM_FILE, PLUGIN_FILE, RESULTS_PAGE].includes(path);
      const file = isOffered && offeredFiles(root)[path];
      if (!file) return next();
      response.writeHead(200, { 'content-type': contentType(path) }).end(file);
    });
  },

  generateBundle() {
    for (const [fileName, source] of Object.entries(offeredFiles(root))) {
      this.emitFile({ type: 'asset', fileName, source });
      if (fileName === PLUGIN_FILE) writeFileSync(join(root, 'dist', fileName), source);
    }
  },
});
