import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { InlineConfig, Plugin } from 'vite';
import { escapeScript } from '../builder/outputs/escape.ts';
import { BUILDER_FILE, CARRIED_FILES_ID } from '../builder/site/files.ts';
import { bundlePage } from './bundle-page.ts';
import { contentType } from './content-type.ts';
import { offeredFiles } from './downloads.ts';

/** What the builder would ask its site for, as `data:` addresses by path. */
function carriedFiles(root: string): Record<string, string> {
  const drawings = ['icons', 'products'].flatMap((folder) =>
    readdirSync(join(root, 'demo/public', folder)).map((name) => `${folder}/${name}`),
  );
  const files = [
    ...Object.entries(offeredFiles(root)),
    ...drawings.map((path) => [path, readFileSync(join(root, 'demo/public', path))] as const),
  ];
  return Object.fromEntries(
    files.map(([path, bytes]) => [
      path,
      `data:${contentType(path)};base64,${Buffer.from(bytes).toString('base64')}`,
    ]),
  );
}

/** Writes dist/builder.html, which works from disk, and puts a copy on the site to download. */
export const oneFileBuilder = (root: string, define: InlineConfig['define']): Plugin => ({
  name: 'one-file-builder',
  apply: 'build',
  async generateBundle() {
    const { page, script, style } = await bundlePage(join(root, 'demo/builder.html'), define);
    const files = carriedFiles(root);
    const head = [
      `<style>${style}</style>`,
      `<script type="application/json" id="${CARRIED_FILES_ID}">${JSON.stringify(files)}</script>`,
      `<script type="module">${escapeScript(script)}</script>`,
    ];
    const source = page
      .replace(/<script .*?<\/script>|<link rel="stylesheet".*?>|<nav .*?<\/nav>/gs, '')
      .replace(/(class="nameplate") href=".*?"/, '$1')
      .replace(/href="\/(icons\/.*?)"/, (_, path) => `href="${files[path]}"`)
      .replace('</head>', () => `${head.join('\n')}\n</head>`);
    mkdirSync(join(root, 'dist'), { recursive: true });
    writeFileSync(join(root, 'dist/builder.html'), source);
    this.emitFile({ type: 'asset', fileName: BUILDER_FILE, source });
  },
});
