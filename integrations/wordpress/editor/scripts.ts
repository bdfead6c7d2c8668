import { SCRIPT_FILE } from '../../../demo/shared/files.ts';
import { languageFile } from '../../../demo/shared/language-files.ts';
import { site } from './wordpress.ts';

/** The addresses of the plugin's scripts that a game in this language needs. */
export const scriptsFor = (lang: string) =>
  [languageFile(lang) ?? [], SCRIPT_FILE]
    .flat()
    .map((path) => `${site.folder}${path}?ver=${site.version}`);
