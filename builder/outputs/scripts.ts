// The games' script as outputs take it: by address, or as text.
import { IS_ONE_FILE, SCRIPT_FILE, siteAddress } from '../site/files.ts';
import { languageFile } from '../site/language-files.ts';
import { languageOf } from '../site/languages.ts';
import { usableAddress } from '../address.ts';
import type { Settings } from '../project/settings.ts';
import { fetchText } from '../transfer.ts';

/** The script with the language in it, so that there is one file to upload. */
export const scriptSource = async ({ lang }: Settings) =>
  (await Promise.all([SCRIPT_FILE, languageFile(lang) ?? []].flat().map(fetchText))).join('\n;');

export const scriptName = ({ lang }: Settings) =>
  languageFile(lang) ? SCRIPT_FILE.replace('.', `.${languageOf(lang)!.lang}.`) : SCRIPT_FILE;

/** The user's copy of the script, with a language file where they name one; else this site's. */
export function hostedScripts(settings: Settings): { script: string; language?: string } {
  const file = languageFile(settings.lang);
  const named = file && usableAddress(settings['language-script']);
  const own = usableAddress(settings.script) || (IS_ONE_FILE && `/${scriptName(settings)}`);
  if (own) return { script: own, language: named };
  return { script: siteAddress(SCRIPT_FILE), language: named || (file && siteAddress(file)) };
}

/** The language comes first, or the game would be drawn in English and then move. */
export function scriptAddresses(settings: Settings): string[] {
  const { script, language } = hostedScripts(settings);
  return language ? [language, script] : [script];
}
