// The pictures and sounds in something that the builder wrote, as files of a project again.
import { fromBase64 } from '../base64.ts';
import { SOUND_TYPES } from '../import/sound.ts';
import { baseName, extensionOf, freeName, stemOf } from './file-names.ts';
import type { LocalFile } from './types.ts';

/** The files that came with a page, by their names without a folder. */
export type FilesBeside = Map<string, Blob>;

/** No other kind is taken, so that a name cannot make a page or a script of an uploaded file. */
const TYPES = new Map(
  Object.entries({ jpg: 'image/jpeg', png: 'image/png', webp: 'image/webp', ...SOUND_TYPES }),
);

function blobAt(address: string, beside?: FilesBeside): Blob | undefined {
  const data = /^data:([\w/.+-]+);base64,/.exec(address);
  if (data) return new Blob([fromBase64(address.slice(data[0].length))], { type: data[1] });
  const found = /^(\w+:|\/)/.test(address) ? undefined : beside?.get(baseName(address));
  return found && new Blob([found], { type: TYPES.get(extensionOf(address)) });
}

/**
 * Gives the file that an address holds or leads to, if it is at hand: the same one each time. It is
 * called `name`, with its type's extension unless that has a fitting one.
 */
export function fileRestorer(beside?: FilesBeside) {
  const taken = new Set<string>();
  const files = new Map<string, LocalFile>();
  return (address: string, name: string): LocalFile | undefined => {
    if (files.has(address)) return files.get(address);
    const blob = blobAt(address, beside);
    const fitting = [...TYPES.keys()].filter((extension) => TYPES.get(extension) === blob?.type);
    if (!blob || !fitting.length) return undefined;
    const named = fitting.includes(extensionOf(name)) ? name : `${stemOf(name)}.${fitting[0]}`;
    files.set(address, { name: freeName(named, taken), blob });
    return files.get(address);
  };
}
