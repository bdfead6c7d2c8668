// Builds dist/modules/: what `import 'memory-games'` and its subpaths load.
import { execSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { GAMES } from '../src/games/definitions.ts';
import { LOCALES } from './languages.ts';

const MODULES = 'dist/modules';
const ELEMENT_ENTRIES = `${MODULES}/entries/elements`;
const LOCALE_ENTRIES = `${MODULES}/entries/locales`;

rmSync(MODULES, { recursive: true, force: true });
execSync('npx tsc -p scripts/tsconfig.modules.json', { stdio: 'inherit' });

// `memory-games/<tag>` defines one element.
mkdirSync(ELEMENT_ENTRIES);
for (const [tag, folder] of [
  ['game-shell', 'shell'],
  ...GAMES.map(({ tag }) => [tag, `games/${tag}`]),
]) {
  const source =
    "import '../built-in-languages.js';\n" +
    "export * from '../shared-exports.js';\n" +
    `export * from '../../${folder}/define.js';\n`;
  writeFileSync(`${ELEMENT_ENTRIES}/${tag}.js`, source);
  writeFileSync(`${ELEMENT_ENTRIES}/${tag}.d.ts`, source);
}

// `memory-games/locales/<lang>` adds the language, and exports it.
mkdirSync(LOCALE_ENTRIES);
for (const { lang } of LOCALES) {
  const reexport = `export { default } from '../../locales/${lang}.js';\n`;
  const addition =
    `import locale from '../../locales/${lang}.js';\n` +
    "import { addLanguage } from '../../languages/messages.js';\n" +
    'addLanguage(locale);\n';
  writeFileSync(`${LOCALE_ENTRIES}/${lang}.js`, addition + reexport);
  writeFileSync(`${LOCALE_ENTRIES}/${lang}.d.ts`, reexport);
}
