// Every list of languages comes from the files in src/locales/.
import { readdirSync } from 'node:fs';
import { register } from 'tsx/esm/api';
import type { Locale } from '../src/locales/en.ts';

const LOCALES_FOLDER = new URL('../src/locales/', import.meta.url);

const typeScript = register({ namespace: 'locales' });

const load = async (file: string): Promise<Locale> =>
  (await typeScript.import(new URL(file, LOCALES_FOLDER).href, import.meta.url)).default;

export const LOCALES = await Promise.all(readdirSync(LOCALES_FOLDER).sort().map(load));

/** The languages that have a file of their own in dist/locales/. */
export const IN_FILES = LOCALES.filter(({ lang }) => lang !== 'en');

/** For `define` in a page's build, as the constant `LANGUAGES`. */
export const LANGUAGE_LIST = LOCALES.map(({ lang, name, dir }) => ({ lang, name, dir }));
