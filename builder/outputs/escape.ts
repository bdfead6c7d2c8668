/**
 * Anything but letters, digits and plain punctuation; then the letters that WordPress rewrites,
 * in "3x4", the smiley "8O" and "Wordpress".
 */
const UNSAFE_IN_TEXT = /[^\p{L}\p{M}\p{N} ,!?]|(?<=\d)[xO]|(?<=Word)p/gu;
/** An editor also makes a link of "www.", and one character of three dots. */
const UNSAFE_IN_SHORTCODE = /[^\p{L}\p{M}\p{N} ,.!?¡¿'’()-]|(?<=Word)p|(?<=[Ww]{3}|\.\.)\./gu;
const UNSAFE_IN_ATTRIBUTE = /[&<>"'`[\]{}\\\p{Cc}]/gu;

const toReference = (character: string) => `&#${character.codePointAt(0)};`;

/** HTML text that no CMS takes for a tag, shortcode, smiley, template or typography to improve. */
export const escapeText = (text: string) => text.replace(UNSAFE_IN_TEXT, toReference);

const escapeAttribute = (value: string) => value.replace(UNSAFE_IN_ATTRIBUTE, toReference);

const toPercents = (character: string) =>
  [...new TextEncoder().encode(character)]
    .map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`)
    .join('');

/** Editors decode character references when a post is reopened; they leave percent signs alone. */
export const escapeForShortcode = (text: string) => text.replace(UNSAFE_IN_SHORTCODE, toPercents);

export type Attributes = Record<string, string | true | undefined>;

/** An element as text. Attributes that are empty or undefined are left out. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (!value) return '';
    return value === true ? ` ${key}` : ` ${key}="${escapeAttribute(value)}"`;
  });
  const start = `<${name}${written.join('')}>`;
  return name === 'img' ? start : `${start}${children.join('')}</${name}>`;
}

/** For code inside a script element, which these would end early, or keep from ending. */
export const escapeScript = (code: string) => code.replace(/<(?=\/script|!--)/gi, '\\x3C');
