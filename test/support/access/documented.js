// What docs/theming.md and custom-elements.json say that a theme can use.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { section } from '../docs.js';
import { ROOT } from '../server.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
export const sorted = (names) => [...new Set(names)].sort();

/** The names in backticks in the first column of the tables under a heading of the manual. */
export function inManual(heading) {
  const firstCells = section('docs/theming.md', heading)
    .match(/^\|[^|]+/gm)
    .join('');
  return sorted(firstCells.match(/(?<=`)[\w-]+(?=`)/g));
}

/** The names of an element's `cssParts` or `cssProperties`, inherited ones included. */
export function inManifest(tag, kind) {
  const { modules } = JSON.parse(read('custom-elements.json'));
  const element = modules.flatMap((file) => file.declarations).find((one) => one.tagName === tag);
  return sorted((element[kind] ?? []).map(({ name }) => name));
}
