import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbidImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const outside = (folders) => `^(\\.\\./)+(${folders})/`;

const GAMES = readdirSync('src/games').join('|');
const ONE_WAY =
  'Imports run one way: games -> kit, decks -> ui, features -> run, storage, page -> core.';
const KIT_ONLY = 'A game imports only the kit, the deck module, Lit and its own files.';
const ROOMS = readdirSync('src').filter((name) => !name.includes('.'));
const roomsBut = (...allowed) => ROOMS.filter((room) => !allowed.includes(room)).join('|');
const PURE_IN_GAMES = ['src/games/*/**/{definition,definitions,rules}.ts', 'src/games/**/rules/**'];
const PURE = [...PURE_IN_GAMES, 'src/core/**', 'src/decks/{faces,pair-ids,check,choose-pairs}.ts'];

export default defineConfig(
  { ignores: ['dist', 'test/fixtures/release-*'] },
  js.configs.recommended,
  typescript.configs.recommended,
  lit['flat/recommended'],
  wc['flat/recommended'],
  litA11y.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }] },
  },
  {
    // An element's options are declared from its definition, and typed by an interface of its name.
    files: ['{src,demo}/**/*element.ts'],
    rules: {
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
    },
  },
  {
    files: ['test/**', 'scripts/**', '**/*.config.*'],
    languageOptions: { globals: { ...globals.node, ...globals.mocha } },
    // Chai's assertions, such as `expect(x).to.be.true`, are bare expressions.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },

  forbidImports(['src/{ui,features,shell}/**'], outside('games|decks|entries|locales'), ONE_WAY),
  forbidImports(['src/decks/**'], outside('games|shell|entries|locales'), ONE_WAY),
  forbidImports(
    ['src/{run,storage,page,languages}/**'],
    outside('ui|shell|games|decks|entries|locales'),
    ONE_WAY,
  ),
  forbidImports(
    ['src/games/*/**'],
    `^(?!\\.|lit(/|$))|${outside(`${roomsBut('decks')}|${GAMES}`)}`,
    KIT_ONLY,
  ),
  forbidImports(
    PURE_IN_GAMES,
    `^[^.]|/kit\\.js$|${outside(`${roomsBut('decks')}|view|styles|decks(?!/(faces|pair-ids|check|choose-pairs))`)}`,
    'Rules import only the half of the kit that needs no DOM.',
  ),
  forbidImports(['src/core/**'], '^(?!\\./)', ONE_WAY),
  {
    files: ['src/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'CallExpression[callee.property.name="reduce"][arguments.0.type="ArrowFunctionExpression"]',
          'MemberExpression[object.name="Array"][property.name="from"]',
          'MemberExpression[object.name="Date"][property.name="now"]',
          'ForInStatement',
        ].map((selector) => ({ selector, message: 'Old libraries in a page break this.' })),
      ],
    },
  },
  {
    files: PURE,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'globalThis', ...Object.keys(globals.browser)].map((name) => ({
          name,
          message: 'Rules are pure: time and entropy arrive in actions.',
        })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
