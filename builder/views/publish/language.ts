import { html } from 'lit';
import { SHELL_OPTIONS } from '../../project/options.ts';
import type { Settings } from '../../project/settings.ts';
import type { Store } from '../../project/store.ts';
import { languageOf, LANGUAGES } from '../../site/languages.ts';
import { select } from '../fields.ts';
import type { Destination } from './parts.ts';

const inEnglish = new Intl.DisplayNames('en', { type: 'language' });

const browserLanguage = () => navigator.languages.map(languageOf).find(Boolean)?.lang ?? 'en';

/** Empty where the game takes the language of the page that it is pasted into. */
export const languageFor = ({ standsAlone }: Destination, { lang }: Settings) =>
  lang || (standsAlone ? browserLanguage() : '');

export function languageField(store: Store, destination: Destination) {
  const lang = languageFor(destination, store.settings);
  // A link may name a region, or a language that its maker's page adds.
  const codes = new Set([...LANGUAGES.map((language) => language.lang), lang || 'en']);
  const nameOf = (code: string) => (code.includes('-') ? code : inEnglish.of(code)!);
  const named = [...codes].map((code): [string, string] => [code, nameOf(code)]);
  named.sort(([, a], [, b]) => a.localeCompare(b));
  const hint = lang ? 'All but English are model-translated.' : 'Name it unless it is English.';
  return html`<div class="fields">
    ${select(
      'lang',
      { label: SHELL_OPTIONS.lang!.label, hint: lang === 'en' ? '' : hint },
      destination.standsAlone ? named : [['', 'Same as my page'], ...named],
      lang,
      (value) => store.set({ lang: value, 'language-script': '' }),
    )}
  </div>`;
}
