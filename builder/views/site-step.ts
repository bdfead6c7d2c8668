import { LANGUAGES } from '../site/languages.ts';
import type { Option } from '../../src/core/options.ts';
import { SHELL_OPTIONS } from '../project/options.ts';
import type { Store } from '../project/store.ts';
import { select, step } from './fields.ts';
import { optionFields } from './option-fields.ts';

const inEnglish = new Intl.DisplayNames('en', { type: 'language' });

function languageField(store: Store, name: string, { label }: Option) {
  const { lang } = store.settings;
  // A link may name a region, or a language that its maker's page adds.
  const codes = new Set([...LANGUAGES.map((language) => language.lang), lang || 'en']);
  const nameOf = (code: string) => (code.includes('-') ? code : inEnglish.of(code)!);
  const named = [...codes].map((code): [string, string] => [code, nameOf(code)]);
  return select(
    name,
    {
      label,
      hint: 'Name it unless it is English or Spanish. All but English are model-translated.',
    },
    [['', 'Same as my page'], ...named.sort(([, a], [, b]) => a.localeCompare(b))],
    lang,
    (value) => store.set({ lang: value, 'language-script': '' }),
  );
}

/** The theme stands with the look. */
const OPTIONS = Object.fromEntries(
  Object.entries(SHELL_OPTIONS).filter(([name]) => name !== 'theme'),
);

export const siteStep = (store: Store) =>
  step(
    'Fit it to your players',
    optionFields(store, OPTIONS, 'Records, boss key and analytics', { lang: languageField }),
  );
