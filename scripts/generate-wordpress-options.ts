// Writes the table of options in docs/wordpress.md, from the definitions. `npm run build` runs it.
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { optionsOf } from '../integrations/wordpress/options.ts';
import type { Option } from '../src/core/options.ts';
import { GAMES } from '../src/games/definitions.ts';

const PAGE = 'docs/wordpress.md';
const TABLE = /^\| Option .*\n(?:\|.*\n)+/m;

/** What kind of text these take, by the end of their names. */
const TEXTS = {
  lang: 'a language code',
  accent: 'a colour such as `#0b7a85`',
  surface: 'a colour',
  link: 'an address',
  'card-back': 'an address',
  score: 'a number',
  archive: 'YYYY-MM-DD',
  seed: 'text, or `daily`',
  reserve: 'as the builder measures it',
};

const codes = (names: string[]) => names.map((name) => `\`${name}\``).join(', ');

function valuesOf(name: string, { kind, values = {}, lowest, highest }: Option) {
  return {
    choice: codes(Object.keys(values)),
    list: `any of ${codes(Object.keys(values))}`,
    number: `${lowest} to ${highest}`,
    flag: codes(['on', 'off']),
    text: Object.entries(TEXTS).find(([ending]) => name.endsWith(ending))?.[1] ?? 'text',
  }[kind];
}

/** Games that take an option in the same way share its row. */
const takers = new Map<string, string[]>();
for (const game of GAMES) {
  for (const [name, option] of Object.entries(optionsOf(game.tag))) {
    const cells = `\`${name}\` | ${option.label} | ${valuesOf(name, option)}`;
    takers.set(cells, [...(takers.get(cells) ?? []), game.name]);
  }
}

const rows = [...takers]
  .map(([cells, names]) => `| ${cells} | ${names.length < GAMES.length ? names.join(', ') : ''} |`)
  .sort();
const table = [
  '| Option | Meaning | Values | Only for |',
  '| --- | --- | --- | --- |',
  `| \`game\` | Game | ${codes(GAMES.map(({ tag }) => tag))} | |`,
  ...rows,
  '',
].join('\n');

const written = await format(table, { parser: 'markdown' });
writeFileSync(
  PAGE,
  readFileSync(PAGE, 'utf8').replace(TABLE, () => written),
);
