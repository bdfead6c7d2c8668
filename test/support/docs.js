import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { ROOT } from './server.js';

const read = (page) => readFileSync(join(ROOT, page), 'utf8');

export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The text under a heading of one page of the manual. */
export function section(page, heading) {
  const sections = read(page).split(/^#+ /m);
  const text = sections.find((one) => one.startsWith(`${heading}\n`));
  if (!text) throw new Error(`${page} has no heading "${heading}".`);
  return text;
}

function blocksOn(page) {
  const blocks = [];
  let heading;
  marked.walkTokens(marked.lexer(read(page)), ({ type, text, lang }) => {
    if (type === 'heading') heading = text;
    if (type === 'code') blocks.push({ page, heading, language: lang, code: text });
  });
  return blocks;
}

/** Every code block of the manual. */
export const BLOCKS = PAGES.flatMap(blocksOn);

/** The one code block of that language under a heading, on `page` or else on any. */
export function recipe(heading, language, page) {
  const found = BLOCKS.filter(
    (block) =>
      block.heading === heading && block.language === language && (!page || block.page === page),
  );
  if (found.length !== 1) {
    throw new Error(`The manual has ${found.length} ${language} blocks under "${heading}".`);
  }
  return found[0].code;
}
