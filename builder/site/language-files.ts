import { loadScript, SCRIPT_FILE } from './files.ts';
import { languageOf } from './languages.ts';

/** The path of the file that a language needs beside a script, if it needs one. */
export function languageFile(tag: string, script?: string): string | undefined {
  const lang = languageOf(tag)?.lang ?? 'en';
  const isInside = lang === 'en' || (lang === 'es' && script === SCRIPT_FILE);
  return isInside ? undefined : `locales/${lang}.js`;
}

/** Resolves once the page has the language, or has failed to get it, to whether it has. */
export async function loadLanguage(page: Document, lang: string, script = SCRIPT_FILE) {
  const file = languageFile(lang, script);
  return !file || loadScript(page, file);
}
