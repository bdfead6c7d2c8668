import { siteAddress } from './files.ts';
import { languageOf } from './languages.ts';

/** The path of the file that a language needs beside the script, if it needs one. */
export function languageFile(lang: string): string | undefined {
  const language = languageOf(lang);
  return language && !language.isBuiltIn ? `locales/${language.lang}.js` : undefined;
}

const downloads = new WeakMap<HTMLScriptElement, Promise<boolean>>();

/** Resolves once the page has the language, or has failed to get it, to whether it has. */
export async function loadLanguage(page: Document, lang: string): Promise<boolean> {
  const file = languageFile(lang);
  if (!file) return true;
  const src = siteAddress(file);
  const earlier = [...page.scripts].find((script) => script.src === src);
  if (earlier) return downloads.get(earlier) ?? true;

  const script = Object.assign(page.createElement('script'), { src });
  const download = new Promise<boolean>((resolve) => {
    script.onload = () => resolve(true);
    script.onerror = () => {
      // So that asking again tries again.
      script.remove();
      resolve(false);
    };
  });
  downloads.set(script, download);
  page.head.append(script);
  return download;
}
