// Builds what a script tag loads. The parts are compiled once, and joined in several ways.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { gameScriptFile, SCORM_FILE, SCRIPT_FILE } from '../../builder/site/files.ts';
import { keyNamesOf } from '../../src/storage/key-names.ts';
import { GAMES } from '../../src/games/definitions.ts';
import { IN_FILES, LOCALES } from '../languages.ts';
import { compileParts, compileProgram, toAscii, type Piece } from './compile.ts';

/** In bytes at gzip -9. */
const SIZE_LIMITS = { oneGame: 74_000, allGames: 112_000, loader: 3000 };
const LOADER_FILE = 'lazy/memory-games.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };

/**
 * Has Chromium compile the whole file off the main thread as it arrives, and not each function at
 * its first call. It counts only at the very top.
 */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

const BANNER = `/*! memory-games ${version} | MIT License
 * Includes Lit and @lit/context: Copyright 2017 Google LLC, SPDX-License-Identifier: BSD-3-Clause */`;

/**
 * Writes the pieces, each from a new line, with an index of their source maps beside them. Code
 * opens and closes with a semicolon, for optimisers that join scripts.
 */
function write(path: string, pieces: (Piece | string)[]) {
  const lines: string[] = [];
  const sections = [];
  for (const piece of pieces) {
    if (typeof piece !== 'string') {
      const map = JSON.parse(piece.map) as { sources: string[] };
      if (dirname(path) !== '.') map.sources = map.sources.map((source) => `../${source}`);
      sections.push({ offset: { line: lines.length, column: 0 }, map });
    }
    lines.push(...(typeof piece === 'string' ? piece : piece.code).trimEnd().split('\n'));
  }
  mkdirSync(dirname(`dist/${path}`), { recursive: true });
  if (sections.length) {
    writeFileSync(`dist/${path}.map`, JSON.stringify({ version: 3, sections }));
    lines.push(`//# sourceMappingURL=${basename(path)}.map`);
  }
  writeFileSync(`dist/${path}`, toAscii(`${lines.join('\n')}\n`));
}

function holdSize(path: string, limit: number) {
  const bytes = gzipSync(readFileSync(`dist/${path}`), { level: 9 }).length;
  console.log(
    `${path} is ${bytes} bytes at gzip -9, ${bytes > limit ? 'OVER' : 'within'} ${limit}.`,
  );
  if (bytes > limit) process.exitCode = 1;
}

const parts = await compileParts();

/** The parts that these need, and then these. */
const withNeeds = (names: string[]): string[] => [
  ...new Set(names.flatMap((name) => [...withNeeds(parts[name]!.needs), name])),
];
const asFunction = (name: string) => ['function(exports,require){', parts[name]!, '}'];

const id = createHash('sha256')
  .update(JSON.stringify([version, Object.values(parts).map(({ code }) => code), IN_FILES]))
  .digest('hex')
  .slice(0, 6);

const built = {
  'BUILT.version': version,
  'BUILT.id': id,
  'BUILT.keys': keyNamesOf(GAMES),
  'BUILT.games': Object.fromEntries(
    GAMES.map(({ tag, name }) => [tag, { name, parts: withNeeds([tag]) }]),
  ),
  'BUILT.languages': IN_FILES.map(({ lang }) => lang),
};

const start = compileProgram('src/entries/script.ts', built);

function writeScript(path: string, tags: string[], languages: string[]) {
  write(path, [
    COMPILE_HINT,
    BANNER,
    ';(function(PARTS,LANGUAGES){',
    start,
    '})({',
    ...withNeeds(tags).flatMap((name) => [`"${name}":`, ...asFunction(name), ',']),
    `},${JSON.stringify(IN_FILES.filter(({ lang }) => languages.includes(lang)))});`,
  ]);
}

function writeLoader() {
  const LEAVE = ';document.currentScript.contents=';
  rmSync('dist/lazy', { recursive: true, force: true });
  write(LOADER_FILE, [';', compileProgram('src/entries/loader/index.ts', built)]);
  for (const name of Object.keys(parts)) {
    write(`lazy/${name}.${id}.js`, [COMPILE_HINT, BANNER, LEAVE, ...asFunction(name), ';']);
  }
  for (const locale of IN_FILES) {
    write(`lazy/${locale.lang}.${id}.js`, [`${LEAVE}${JSON.stringify(locale)};`]);
  }
}

/** Each adds itself at once, or when a script arrives. */
function writeLanguageFiles() {
  for (const { lang, dir, messages } of IN_FILES) {
    write(`locales/${lang}.js`, [
      ';((add)=>window.MemoryGames?.addLocale?add():addEventListener("memory-games-ready",add,{once:true}))',
      `(()=>MemoryGames.addLocale("${lang}",${JSON.stringify(messages)},"${dir}"));`,
    ]);
  }
}

function writeScormScript() {
  const messages = LOCALES.map(({ lang, messages: { recorded, notRecorded } }) => [
    lang,
    { recorded, notRecorded },
  ]);
  const constants = { MESSAGES: Object.fromEntries(messages) };
  write(SCORM_FILE, [';', compileProgram('integrations/scorm/main.ts', constants)]);
}

const tags = GAMES.map(({ tag }) => tag);
for (const tag of tags) writeScript(gameScriptFile(tag), [tag], []);
writeScript(SCRIPT_FILE, tags, ['es']);
writeLoader();
writeLanguageFiles();
writeScormScript();

for (const tag of tags) holdSize(gameScriptFile(tag), SIZE_LIMITS.oneGame);
holdSize(SCRIPT_FILE, SIZE_LIMITS.allGames);
holdSize(LOADER_FILE, SIZE_LIMITS.loader);
