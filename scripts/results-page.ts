import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { escapeScript } from '../builder/outputs/escape.ts';
import { RESULTS_PAGE } from '../builder/site/files.ts';
import { bundlePage } from './bundle-page.ts';

/** Writes dist/results.html, which works from disk, before the site takes its copy. */
export const resultsPage = (root: string) =>
  ({
    name: 'results-page',
    async buildStart() {
      const { page, script, style } = await bundlePage(join(root, 'builder/results/index.html'));
      const head = `<style>${style}</style>\n<script type="module">${escapeScript(script)}</script>`;
      const source = page
        .replace(/<script .*?<\/script>|<link rel="stylesheet".*?>/gs, '')
        .replace('</head>', () => `${head}\n</head>`);
      mkdirSync(join(root, 'dist'), { recursive: true });
      writeFileSync(join(root, 'dist', RESULTS_PAGE), source);
    },
  }) satisfies Plugin;
