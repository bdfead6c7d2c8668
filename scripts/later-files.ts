// Splits the loader's code in two. Whatever imports a `later.ts` gets a stand-in with the same
// names, and the real modules go in a file of their own, which fills them in.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import type { Plugin } from 'vite';
import { GAMES } from '../src/games/definitions.ts';

const STAND_IN = '.stand-in.js';
const FILLER = '.filler.js';

const BARRELS = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => basename(path) === 'later.ts')
  .map((path) => resolve('src', path));

const TAGS = GAMES.map(({ tag }) => tag);
const ownerOf = (barrel: string) =>
  TAGS.find((tag) => barrel.startsWith(resolve('src/games', tag) + sep)) ?? 'core';

/** The build's entries for the later files, by name. */
export const LATER_ENTRIES = Object.fromEntries(
  ['core', ...TAGS].map((owner) => [`${owner}-later`, owner + FILLER]),
);

const exportsOf = (barrel: string) =>
  readFileSync(barrel, 'utf8').match(/\w+(?=,?\s*} from|,[\w\s,]*} from)/g)!;

/** Styles and strings are held from the start, so they begin empty and are filled in place. */
function standInOf(name: string) {
  const real = `real.shift()`;
  if (name.endsWith('Styles')) {
    return { empty: "unsafeCSS('')", fill: `fillStyles(${name}, ${real})` };
  }
  return name.endsWith('Strings')
    ? { empty: '{}', fill: `Object.assign(${name}, ${real})` }
    : { empty: 'undefined', fill: `${name} = ${real}` };
}

function standInFor(barrel: string) {
  const names = exportsOf(barrel);
  return `import { unsafeCSS } from 'lit';
    const fillStyles = (empty, real) => empty.styleSheet.replaceSync(empty.cssText = real.cssText);
    ${names.map((name) => `export let ${name} = ${standInOf(name).empty};`).join('')}
    export function fill(real) { ${names.map((name) => standInOf(name).fill)} }`;
}

const fillerFor = (owner: string) =>
  BARRELS.filter((barrel) => ownerOf(barrel) === owner)
    .map(
      (barrel, index) =>
        `import { ${exportsOf(barrel)} } from ${JSON.stringify(barrel)};
        import { fill as fill${index} } from ${JSON.stringify(barrel + STAND_IN)};
        fill${index}([${exportsOf(barrel)}]);`,
    )
    .join('');

export const splitLaterFiles = (): Plugin => ({
  name: 'split-later-files',
  enforce: 'pre',
  resolveId(source, importer) {
    if (source.endsWith(STAND_IN) || source.endsWith(FILLER)) return source;
    if (!source.endsWith('/later.js')) return null;
    return resolve(importer!, '..', source.replace(/js$/, 'ts')) + STAND_IN;
  },
  load(id) {
    if (id.endsWith(STAND_IN)) return standInFor(id.slice(0, -STAND_IN.length));
    return id.endsWith(FILLER) ? fillerFor(id.slice(0, -FILLER.length)) : null;
  },
});
