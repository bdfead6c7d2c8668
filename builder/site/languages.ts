import { languageCode } from '../../src/languages/language-code.ts';

export interface Language {
  lang: string;
  /** In the language itself. */
  name: string;
  dir: string;
  /** What it calls each game, by tag. */
  gameNames: Record<string, string | undefined>;
}

/** Filled in by `define` in demo/vite.config.ts, from the files in src/locales/. */
declare const LANGUAGE_LIST: Language[];

export const LANGUAGES = LANGUAGE_LIST;

/** The games' language for a tag such as `pt-BR`, if they have it. */
export const languageOf = (tag: string) => LANGUAGES.find(({ lang }) => lang === languageCode(tag));
