// The README and docs/ as pages of the site, under manual/, for readers with no repository.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Marked, Renderer, type Tokens } from 'marked';
import type { Plugin } from 'vite';
import { contentType } from './content-type.ts';

const FOLDER = 'manual';
const STYLES = ['builder/styles/site.css', 'demo/manual.css'];

const publishedName = (path: string) =>
  path === 'README.md'
    ? 'index.html'
    : posix.basename(path).toLowerCase().replace(/\.md$/, '.html');

/** As GitHub makes them, since the pages link to each other's headings there too. */
const idOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** The most characters that a table's row can hold side by side on a phone. */
const LONGEST_ROW = 45;

const isWide = ({ rows }: Tokens.Table) =>
  rows.some((cells) => cells.map(({ text }) => text).join('').length > LONGEST_ROW);

/** On a phone a wide table's rows are stacked, so cells that need it carry their heading. */
function markForStacking(table: string) {
  const labels = [...table.matchAll(/<th\b.*?>(.*?)<\/th>/g)].map(([, heading = '']) =>
    heading.replace(/<.*?>/g, ''),
  );
  let cell = 0;
  const wide = table.replace('<table>', '<table class="wide">');
  if (labels.length < 3) return wide;
  return wide.replace(/<td\b/g, () => `<td data-label="${labels[cell++ % labels.length]}"`);
}

function render(path: string, markdown: string, sources: string[]): string {
  const timesUsed = new Map<string, number>();
  /** A repeated heading is numbered, again as on GitHub. */
  function uniqueIdOf(heading: string) {
    const id = idOf(heading);
    const times = timesUsed.get(id) ?? 0;
    timesUsed.set(id, times + 1);
    return times ? `${id}-${times}` : id;
  }
  /** Undefined for a file of the repository that the site does not have. */
  function addressOf(href: string) {
    if (/^(https?:|#)/.test(href)) return href;
    const [file = '', fragment] = href.split('#');
    const target = posix.join(posix.dirname(path), file);
    if (sources.includes(target)) return publishedName(target) + (fragment ? `#${fragment}` : '');
  }
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === 'link' || token.type === 'image') token.href = addressOf(token.href) ?? '';
    },
    renderer: {
      heading({ depth, text, tokens }) {
        return `<h${depth} id="${uniqueIdOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      table(token) {
        return isWide(token) && markForStacking(Renderer.prototype.table.call(this, token));
      },
      link({ href, tokens }) {
        return href ? false : this.parser.parseInline(tokens);
      },
    },
  });
  // What may scroll sideways must be within a keyboard's reach.
  return marked.parse(markdown, { async: false }).replace(/<pre>/g, '<pre tabindex="0">');
}

const page = (content: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/<h1.*?>(.*?)<\/h1>/.exec(content)?.[1]} · Memory Games</title>
<link rel="icon" href="../icons/memory-match.svg">
<link rel="stylesheet" href="manual.css">
<header class="masthead">
  <a class="nameplate" href="../">Memory Games</a>
  <nav aria-label="Site">
    <a href="../">Play</a> <a href="../builder.html">Make your own</a> <a href="index.html">Manual</a>
  </nav>
</header>
<main>${content}</main>
</html>
`;

export function manualFiles(root: string): Map<string, string | Uint8Array> {
  const read = (path: string) => readFileSync(join(root, path));
  const sources = [
    'README.md',
    'CHANGELOG.md',
    ...readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.includes('.'))
      .map((name) => `docs/${name}`),
  ];
  const contentOf = (path: string) =>
    path.endsWith('.md') ? page(render(path, `${read(path)}`, sources)) : read(path);
  return new Map([
    ...sources.map((path) => [`${FOLDER}/${publishedName(path)}`, contentOf(path)] as const),
    [`${FOLDER}/manual.css`, STYLES.map(read).join('\n')],
  ]);
}

export const manualPages = (root: string): Plugin => ({
  name: 'manual-pages',

  configureServer(server) {
    server.middlewares.use(`/${FOLDER}`, ({ url = '' }, response, next) => {
      const file = manualFiles(root).get(FOLDER + url);
      if (!file) return next();
      response.writeHead(200, { 'content-type': contentType(url) }).end(file);
    });
  },

  generateBundle() {
    for (const [fileName, source] of manualFiles(root)) {
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
});
