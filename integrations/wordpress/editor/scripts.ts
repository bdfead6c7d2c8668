import { SCRIPT_FILE } from '../../../builder/site/files.ts';
import { languageFile } from '../../../builder/site/language-files.ts';
import { site } from './wordpress.ts';

/** The addresses of the plugin's scripts that a game in this language needs. */
export const scriptsFor = (lang: string) =>
  [languageFile(lang) ?? [], SCRIPT_FILE]
    .flat()
    .map((path) => `${site.folder}${path}?ver=${site.version}`);
