import { Refusal } from '../project/limits.ts';
import type { Source } from '../project/types.ts';
import { quote } from '../wording.ts';

/** What Excel's plain "CSV" is, by the language of the computer that saved it. */
export const ENCODING_NAMES = {
  'windows-1252': 'Western European',
  macintosh: 'Western European, from a Mac',
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1254': 'Turkish',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
};

/**
 * The encodings that the detector may name, with the browser's label for each. A short list does
 * not tell one Latin encoding from another ("año" came out as "ańo"), so it is given only one.
 */
const LABELS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
  cp1251: 'windows-1251',
  cp1253: 'windows-1253',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp949: 'euc-kr',
};

const SAMPLE_WORDS = 50;
const WORD_ENDS = [...'\t\n\r ,;"'].map((mark) => mark.charCodeAt(0));
/** Latin letters or others, but not both, and no sign among them. */
const WORD =
  /^[¿¡«“‘(]?(?:[\p{sc=Latin}\d'’/.-]+|(?:(?!\p{sc=Latin})[\p{L}\p{M}\d/.-])+)[!?.…:»”)。]*$/u;

/** Formats that are text, but no list. */
const DOCUMENT = /^(\{\\rtf|\s*<(\?xml\s|!doctype html|html[\s>]|table\b[^>]*>\s*<))/i;

export const decode = (bytes: Uint8Array, encoding: string) =>
  new TextDecoder(encoding).decode(bytes);

/** A word of the file in each encoding that makes a word of it, for the user to choose from. */
export function spellings({ bytes, encoding }: NonNullable<Source['encoded']>) {
  const encodings = [...new Set([encoding, ...Object.keys(ENCODING_NAMES)])];
  const words: Uint8Array[] = [];
  for (let [start, at] = [0, 0]; at <= bytes.length && words.length < SAMPLE_WORDS; at++) {
    if (at < bytes.length && !WORD_ENDS.includes(bytes[at]!)) continue;
    const word = bytes.subarray(start, at);
    if (word.some((byte) => byte > 0x7f)) words.push(word.subarray(0, 60));
    start = at + 1;
  }
  const spelt = words.map((word) =>
    encodings
      .map((each) => ({ encoding: each, word: decode(word, each) }))
      .filter(({ word }, at, all) => all.findIndex((other) => other.word === word) === at)
      .filter(({ word }, at) => !at || WORD.test(word)),
  );
  // The word that tells most of them apart.
  return spelt.sort((a, b) => b.length - a.length)[0] ?? [];
}

/** Undefined for bytes that are no text. */
export async function encodingOf(bytes: Uint8Array) {
  const { chardet } = await import('jschardet');
  const options = {
    includeEncodings: Object.keys(LABELS),
    compatNames: false,
    maxBytes: bytes.length,
  };
  return LABELS[chardet.detect(bytes, options).encoding ?? ''];
}

/** A text file as a list to import. */
export async function readTextFile(file: File): Promise<Source> {
  const refusal = (cause: string) => new Refusal(`${quote(file.name)} ${cause}`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = await encodingOf(bytes);
  if (!encoding) throw refusal('is not a list, a photo or a sound. Paste its words here instead.');

  const text = decode(bytes, encoding);
  if (DOCUMENT.test(text)) throw refusal('is a document. Copy its words and paste them here.');
  if (!text.trim()) throw refusal('is empty.');
  const encoded = encoding in ENCODING_NAMES ? { bytes, encoding, isInDoubt: true } : undefined;
  return { name: file.name, text, choices: {}, encoded };
}
