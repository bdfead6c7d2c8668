import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, test } from 'node:test';
import { deckStrings } from '../../src/decks/strings.ts';
import { createTranslator, addLanguage } from '../../src/languages/messages.ts';
import english from '../../src/locales/en.ts';

const FOLDER = new URL('../../src/locales/', import.meta.url);
const KEYS = Object.keys(english.messages);

const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const placeholdersOf = (text) => [...new Set(text.match(/{[^}]*}?/g))].sort();
const isPlural = (key) => typeof english.messages[key] !== 'string';

function categoriesOf(lang) {
  const rules = new Intl.PluralRules(lang);
  return [...new Set(['other', ...Array.from({ length: 1001 }, (_, n) => rules.select(n))])].sort();
}

for (const file of readdirSync(FOLDER)) {
  const { default: locale } = await import(new URL(file, FOLDER));
  const { lang, name, dir, messages } = locale;
  const shared = KEYS.filter((key) => key in messages);

  describe(file, () => {
    test('is named for its language, which it names and gives the direction that games use', () => {
      assert.equal(file, `${lang}.ts`);
      // The loader picks a file by the first part of a page's `lang`.
      assert.match(lang, /^[a-z]{2,3}$/);
      assert.ok(name.trim());
      addLanguage(locale);
      assert.equal(createTranslator(lang, [english.messages]).dir, dir);
    });

    test('has every message, and no other', () => {
      const missing = KEYS.filter((key) => !(key in messages));
      const unknown = Object.keys(messages).filter((key) => !KEYS.includes(key));
      assert.deepEqual({ missing, unknown }, { missing: [], unknown: [] });
    });

    test('has text with the placeholders of English in every form', () => {
      for (const key of shared) {
        const expected = placeholdersOf(formsOf(english.messages[key]).other);
        for (const text of Object.values(formsOf(messages[key]))) {
          assert.notEqual(text.trim(), '', key);
          assert.deepEqual(placeholdersOf(text), expected, key);
        }
      }
    });

    test('has a plural form for every count up to 1,000', () => {
      const plurals = shared.filter(isPlural);
      assert.ok(plurals.length);
      for (const key of plurals) {
        assert.deepEqual(Object.keys(formsOf(messages[key])).sort(), categoriesOf(lang), key);
      }
    });
  });
}

test('no two files of English give the same key', async () => {
  const games = readdirSync(new URL('../games/', FOLDER)).filter((name) => !name.includes('.'));
  const files = ['ui', 'entries/loader', ...games.map((game) => `games/${game}`)]
    .map((at) => `../${at}/strings.ts`)
    .map((path) => new URL(path, FOLDER));
  const modules = await Promise.all(files.map((file) => import(file)));
  // Every game that takes a deck includes the deck's messages.
  const ofDecks = Object.keys(deckStrings);
  const keys = modules
    .flatMap((exports) => Object.values(exports).flatMap(Object.keys))
    .filter((key) => !ofDecks.includes(key))
    .concat(ofDecks);
  assert.deepEqual(keys.sort(), KEYS.toSorted());
});
