// Markup that has the user's pictures and sounds inside it, each written once.
import { dataAddress, fingerprint } from '../project/media.ts';
import type { LocalFile } from '../project/types.ts';
import type { Embed } from './embed.ts';
import { filesOf } from './media.ts';

/** Names a file on each element that uses it. Only the first of them has the `src`. */
export const SHARED_FILE = 'data-file';

/** Gives the others their `src`. It must run after the markup, and before the game reads it. */
export const SHARING_SCRIPT = `{
  const decks = [...document.querySelectorAll('template')].map(({ content }) => content);
  const sources = new Map();
  const users = [document, ...decks].flatMap((root) => [...root.querySelectorAll(':is(img, audio)[${SHARED_FILE}]')]);
  for (const { dataset, src } of users) if (src) sources.set(dataset.file, src);
  for (const user of users) if (!user.src) user.src = sources.get(user.dataset.file) ?? '';
}
`;

/** What `write` makes of the embed, with its files in it. Two files of the same bytes are one. */
export async function carrying(embed: Embed, write: (embed: Embed) => string): Promise<string> {
  // A mark that no card can hold stands in for each file, so that no text ever has many copies.
  const mark = `carried${crypto.getRandomValues(new Uint32Array(2)).join('')}-`;
  const addresses = new Map<string, string>();
  const ids = new Map<LocalFile, string>();
  for (const file of filesOf(embed)) {
    const address = await dataAddress(file);
    ids.set(file, fingerprint(address));
    addresses.set(ids.get(file)!, address);
  }
  const written = new Set<string>();
  const markup = write({ ...embed, locate: (file) => mark + ids.get(file)! });
  return markup.replace(
    new RegExp(`src="${mark}([\\w-]+)"|${mark}([\\w-]+)`, 'g'),
    (_, id, inStyle) => {
      if (inStyle) return addresses.get(inStyle)!;
      const name = `${SHARED_FILE}="${id}"`;
      if (written.has(id)) return name;
      written.add(id);
      return `src="${addresses.get(id)}" ${name}`;
    },
  );
}
