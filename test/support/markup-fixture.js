import { readFileSync } from 'node:fs';

/** What the builder and the WordPress plugin must both write, for the same settings and pairs. */
export const CASES = JSON.parse(readFileSync(new URL('../fixtures/markup.json', import.meta.url)));

const NAMED = { '&amp;': '&#38;', '&quot;': '&#34;' };

/** Each writer escapes more than HTML needs, and in its own way. */
const withFewestReferences = (html) =>
  html
    .replace(/&amp;|&quot;/g, (name) => NAMED[name])
    .replace(/&#(\d+);/g, (_, code) => {
      const character = String.fromCodePoint(code);
      return '&<>"'.includes(character) ? `&#${+code};` : character;
    });

/** What a game's markup says, apart from the boxes that hold its place. */
export function outline(markup) {
  const html = withFewestReferences(markup);
  const [, start, inside] = /<div ([^>]*data-memory-game[^>]*)>(.*)/.exec(html);
  const attributes = [...start.matchAll(/([\w-]+)(?:="([^"]*)")?/g)]
    .filter(([, name]) => name !== 'style')
    .map(([, name, value = '']) => [name, value]);
  return {
    attributes: Object.fromEntries(attributes),
    tokens: html.match(/(?<=;)--game-[a-z-]+:[^;"]*/g) ?? [],
    rows: inside.match(/<template[^>]*>|<tr>.*?<\/tr>/g) ?? [],
    closing: inside.match(/<(div|a) slot="result".*?<\/\1>/g)?.join('') ?? null,
  };
}
