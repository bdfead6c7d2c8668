import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { recipe } from '../support/docs.js';
import { temporaryFolder } from '../support/folder.js';
import { requireProgram } from '../support/programs.js';
import { BUNDLE, DIST, serve } from '../support/server.js';
import { assertPlays, useVisitor } from '../support/visitor.js';

const LAYOUT =
  '<!doctype html><html lang="en"><title>{{ .Title }}</title><main>{{ .Content }}</main>';

/** Builds and serves a site with one post, and returns the post's address. */
async function publish(t, markdown, { basePath = '', config = '' }) {
  const folder = temporaryFolder({
    'config.toml': config,
    'content/post.md': `---\ntitle: A game\n---\n\nBefore.\n\n${markdown}\n\nAfter.\n`,
    'layouts/_default/single.html': LAYOUT,
    'layouts/shortcodes/memory-game.html': recipe('Hugo', 'go-html-template'),
    'static/memory-games.min.js': readFileSync(BUNDLE),
    'static/memory-match.min.js': readFileSync(join(DIST, 'memory-match.min.js')),
  });
  t.after(folder.remove);
  const server = await serve({ folder: join(folder.path, 'public') });
  t.after(server.close);

  const baseUrl = `${server.origin}/${basePath}`;
  const args = ['--minify', '--baseURL', baseUrl, '--destination', `public/${basePath}`];
  execFileSync(requireProgram('hugo'), args, { cwd: folder.path, encoding: 'utf8' });
  return `${baseUrl}post/`;
}

describe('Hugo', () => {
  const visit = useVisitor();

  it('plays shortcodes with options and a Markdown deck, on a site under a sub-path', async (t) => {
    const url = await publish(t, recipe('Hugo', 'md'), { basePath: 'blog/' });
    await visit(url, async (driver, page) => {
      await page.locator('memory-test [part~="start"]').waitFor();
      await assertPlays(driver, 'grid');
      await assertPlays(driver, 'memory-match', {
        pairs: [
          ['dog', 'perro'],
          ['cat', 'gato'],
          ['bird', 'pájaro'],
        ],
        end: { variant: 'deck', progress: 3 },
      });
    });
  });

  it('plays the snippet where raw HTML is allowed', async (t) => {
    const config = 'markup.goldmark.renderer.unsafe = true';
    const url = await publish(t, recipe('The snippet', 'html'), { config });
    await visit(url, (driver) => assertPlays(driver, 'memory-match'));
  });
});
