// What an option is. Elements read their attributes with these, and forms draw their fields.
import { dayOf } from './days.js';

/** Holds where each named option has one of the values; for `deck`, where there is or is not one. */
export type Condition = Record<string, readonly (string | null)[] | boolean>;

/** What a form needs to offer an option. */
export interface Field {
  label: string;
  /** Omitted where the option always has an effect. */
  when?: Condition;
  /** Whether a form folds it away at first. */
  rare?: boolean;
}

export interface Option<Value = unknown> extends Field {
  kind: 'choice' | 'list' | 'number' | 'text' | 'flag';
  fallback: Value;
  /** For a choice or a list: each value's label. */
  values?: Record<string, string>;
  /** Whether readers see it, so that it keeps its quotation marks. */
  isProse?: boolean;
  lowest?: number;
  highest?: number;
  /** Undefined where the text gives no value. Calls `reject` for an unknown one. */
  parse(text: string, reject: (allowed: string) => undefined): Value | undefined;
}

export type Options = Record<string, Option>;

/** The properties that an element gets from its options. */
export type OptionValues<Declared extends Options> = {
  -readonly [Name in keyof Declared]: Declared[Name]['fallback'];
};

export const attributeOf = (name: string) => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Strips the spaces and curly quotes that editors leave around a value. */
export const cleanValue = (raw: unknown) =>
  String(raw ?? '').replace(
    /^[\s\u2018-\u201f\u2032\u2033«»]+|[\s\u2018-\u201f\u2032\u2033«»]+$/g,
    '',
  );

/**
 * Strips only the marks that an editor made of an attribute's own: it takes the one after the `=`
 * for a closing mark, and the value then ends at its first space.
 */
export const cleanProse = (raw: unknown) =>
  String(raw ?? '')
    .trim()
    .replace(/^[’”′″](\S*)[’”′″]$/, '$1');

/** One of the values, or none. */
export function optionalChoice<Value extends string>(
  field: Field,
  values: Record<Value, string>,
): Option<Value | null> {
  const names = Object.keys(values) as Value[];
  return {
    ...field,
    kind: 'choice',
    values,
    fallback: null,
    parse: (text, reject) =>
      names.find((name) => name === text.toLowerCase()) ?? reject(names.join(', ')),
  };
}

/** One of the values, by default the first. */
export const choice = <Value extends string>(field: Field, values: Record<Value, string>) =>
  ({ ...optionalChoice(field, values), fallback: Object.keys(values)[0] }) as Option<Value>;

/** Any of the values, between spaces or commas. The known ones are kept beside an unknown one. */
export const list = (field: Field, values: Record<string, string>): Option<string | null> => ({
  ...field,
  kind: 'list',
  values,
  fallback: null,
  parse(text, reject) {
    const allowed = Object.keys(values);
    const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
    const known = names.filter((name) => allowed.includes(name));
    if (known.length < names.length) reject(allowed.join(', '));
    return known.join(' ') || undefined;
  },
});

export const wholeNumber = <Fallback extends number | null>(
  field: Field,
  { lowest, highest, fallback }: { lowest: number; highest: number; fallback: Fallback },
): Option<number | Fallback> => ({
  ...field,
  kind: 'number',
  lowest,
  highest,
  fallback,
  parse: (text, reject) =>
    /^\d+$/.test(text) && +text >= lowest && +text <= highest
      ? +text
      : reject(`${lowest} to ${highest}`),
});

export const anyText = (field: Field): Option<string | null> => ({
  ...field,
  kind: 'text',
  fallback: null,
  parse: (text) => text.normalize(),
});

export const prose = (field: Field): Option<string | null> => ({
  ...anyText(field),
  isProse: true,
});

/** As YYYY-MM-DD. */
export const date = (field: Field): Option<string | null> => ({
  ...anyText(field),
  parse: (text, reject) => (dayOf(text) === undefined ? reject('a date as YYYY-MM-DD') : text),
});

export const flag = (field: Field): Option<boolean> => ({
  ...field,
  kind: 'flag',
  fallback: false,
  parse: (text) => !/^(false|off|no|0)$/i.test(text),
});
