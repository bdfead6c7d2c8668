import { isIndex } from '../core/list.js';
import { warn } from '../page/dom.js';
import { refreshPage } from '../page/elements.js';

/** Text with `{placeholders}`, or its plural forms, chosen by the `{n}` placeholder. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type Catalog<Key extends string = string> = Record<Key, Message>;
export type Values = Record<string, string | number>;

/** What a file in src/locales/ holds. */
export interface Language {
  lang: string;
  /** What the language calls itself. */
  name: string;
  dir: 'ltr' | 'rtl';
  messages: Partial<Catalog>;
}

export interface Translator<Key extends string> {
  (key: Key, values?: Values): string;
  /** The requested language where it has any messages, else English. */
  lang: string;
  dir: 'ltr' | 'rtl';
  number(value: number, options?: Intl.NumberFormatOptions): string;
  date(at: number | Date, options: Intl.DateTimeFormatOptions): string;
}

/** For a language that only `addLocale` has named, which takes no direction. */
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

/** Languages in which Intl writes a whole number under 1,000 just as JavaScript does. */
const PLAIN_DIGITS = /^e[ns](-..)?$/;

const added = new Map<string, Partial<Catalog>>();
const directions = new Map<string, Language['dir']>();
const formatters = new Map<string, unknown>();

function canonical(lang: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(lang.trim().replace(/_/g, '-'))[0];
  } catch {
    return undefined;
  }
}

/** Intl's formatters are slow to make, and quick to use. */
function formatter<Options, Formatter>(
  Kind: new (lang: string, options?: Options) => Formatter,
  lang: string,
  options?: Options,
) {
  const key = Kind.name + lang + JSON.stringify(options);
  if (!formatters.has(key)) formatters.set(key, new Kind(lang, options));
  return formatters.get(key) as Formatter;
}

const isMessage = (message?: Message) =>
  typeof message === 'string' ||
  (!!message?.other && Object.values(message).every((form) => typeof form === 'string'));

/** Adds a language, or overrides single messages of one. Games on the page follow at once. */
export function addLocale(lang: string, messages: Partial<Catalog>) {
  const tag = canonical(lang);
  if (!tag) return warn(`addLocale: "${lang}" is not a language tag such as "pt" or "pt-BR".`);
  const catalog = { ...added.get(tag) };
  for (const [key, message] of Object.entries(messages ?? {})) {
    if (isMessage(message)) catalog[key] = message;
    else warn(`addLocale: "${key}" must be text, or plural forms that include "other".`);
  }
  added.set(tag, catalog);
  refreshPage();
}

/** Adds a shipped language beneath whatever the page has already said with `addLocale`. */
export function addLanguage({ lang, dir, messages }: Omit<Language, 'name'>) {
  directions.set(lang, dir);
  added.set(lang, { ...messages, ...added.get(lang) });
  refreshPage();
}

/** Looks each message up by region, then language, then in the English catalogs. */
export function createTranslator<Key extends string>(
  requested: string,
  english: Partial<Catalog<Key>>[],
): Translator<Key> {
  const tag = canonical(requested) ?? 'en';
  const tags = tag.split('-').map((_, end, parts) => parts.slice(0, parts.length - end).join('-'));
  const lang = tags.some((name) => name === 'en' || added.has(name)) ? tag : 'en';
  const sources = [
    ...[...tags, 'en'].map((name) => ({ name, catalog: added.get(name) })),
    ...english.map((catalog) => ({ name: 'en', catalog })),
  ];
  const number = (value: number, options?: Intl.NumberFormatOptions) =>
    // The first NumberFormat on a page takes longer than all the rest of start-up.
    !options && isIndex(value, 1000) && PLAIN_DIGITS.test(lang)
      ? `${value}`
      : formatter(Intl.NumberFormat, lang, options).format(value);

  function template(key: Key, n: number): string {
    for (const { name, catalog } of sources) {
      const message: Message | undefined = catalog?.[key];
      if (typeof message === 'string') return message;
      if (message) return message[formatter(Intl.PluralRules, name).select(n)] ?? message.other;
    }
    return key;
  }

  const translate = (key: Key, values: Values = {}) =>
    template(key, values.n as number).replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? number(value) : value;
    });

  return Object.assign(translate, {
    lang,
    dir: directions.get(lang.split('-')[0]!) ?? (RIGHT_TO_LEFT.test(lang) ? 'rtl' : 'ltr'),
    number,
    date: (at: number | Date, options: Intl.DateTimeFormatOptions) =>
      formatter(Intl.DateTimeFormat, lang, options).format(at),
  });
}
