// The script as outputs take it: by address, or as text. `file` is the game's own unless given.
import { gameScriptFile, IS_ONE_FILE, siteAddress } from '../site/files.ts';
import { languageFile } from '../site/language-files.ts';
import { languageOf } from '../site/languages.ts';
import { usableAddress } from '../address.ts';
import type { Settings } from '../project/settings.ts';
import { fetchText } from '../transfer.ts';

/** The script with the language in it, so that there is one file to upload. */
export async function scriptSource({ game, lang }: Settings, file = gameScriptFile(game)) {
  const files = [file, languageFile(lang, file) ?? []].flat();
  const source = (await Promise.all(files.map(fetchText))).join('');
  // The source map does not travel with it.
  return source.replace(/^\/\/# sourceMappingURL=.*\n/m, '');
}

export const scriptName = ({ game, lang }: Settings, file = gameScriptFile(game)) =>
  languageFile(lang, file) ? file.replace('.', `.${languageOf(lang)!.lang}.`) : file;

/** The user's copy of the script, with a language file where they name one; else this site's. */
export function hostedScripts(
  settings: Settings,
  file = gameScriptFile(settings.game),
): { script: string; language?: string } {
  const language = languageFile(settings.lang, file);
  const named = language && usableAddress(settings['language-script']);
  const own = usableAddress(settings.script) || (IS_ONE_FILE && `/${scriptName(settings, file)}`);
  if (own) return { script: own, language: named };
  return { script: siteAddress(file), language: named || (language && siteAddress(language)) };
}

/** The language comes first, or the game would be drawn in English and then move. */
export function scriptAddresses(settings: Settings, file?: string): string[] {
  const { script, language } = hostedScripts(settings, file);
  return language ? [language, script] : [script];
}
