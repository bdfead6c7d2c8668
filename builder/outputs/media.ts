// The user's own pictures and sounds, for an output that has them in a folder or leaves them behind.
import { zipSync } from 'fflate';
import { hash } from '../../src/core/random.ts';
import { fullAddress, usableAddress } from '../address.ts';
import { freeName } from '../project/file-names.ts';
import { localFiles, mediaOf } from '../project/media.ts';
import type { LocalFile } from '../project/types.ts';
import type { Embed } from './embed.ts';

export const filesOf = ({ pairs, cardBack }: Embed) => localFiles({ rows: pairs, cardBack });

/** The pictures and sounds that were given as addresses, and so stay where they are. */
export function linkedMedia({ pairs, cardBack }: Embed): string[] {
  const addresses = mediaOf({ rows: pairs, cardBack }).filter(
    (medium) => typeof medium === 'string',
  );
  // The one-file builder has its samples as addresses that hold the picture itself.
  return [...new Set(addresses.map(fullAddress))].filter((address) => !address.startsWith('data:'));
}

/** Those of them that name no site. */
export const linkedPaths = (embed: Embed) =>
  linkedMedia(embed).filter((address) => !/^https?:/i.test(address));

/** Names that no zip tool, platform or media library changes: small ASCII letters, and one dot. */
export function uploadNames(embed: Embed): Map<LocalFile, string> {
  const taken = new Set<string>();
  const { series } = embed.settings;
  const mark = series ? hash(series).slice(-3) : '';
  const nameOf = ({ name, blob }: LocalFile) => {
    const [, stem = '', extension] = /^(.*?)(\.\w+)?$/.exec(name.toLowerCase())!;
    const words = stem
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/g) ?? ['card'];
    // Its size and series keep it apart from the original, and from another game's "dog.jpg".
    return freeName(`${words.join('-')}-${blob.size.toString(36)}${mark}${extension ?? ''}`, taken);
  };
  return new Map(filesOf(embed).map((file) => [file, nameOf(file)]));
}

/** The embed with its files in the folder at an address. */
export function inFolder(embed: Embed, folder: string): Embed {
  const names = uploadNames(embed);
  const start = usableAddress(folder).replace(/\/*$/, '/');
  return { ...embed, locate: (file) => start + names.get(file)! };
}

/** The files' bytes, by their path under `folder`. */
export async function mediaEntries(embed: Embed, folder = '') {
  const entry = async ([{ blob }, name]: [LocalFile, string]) =>
    [folder + name, new Uint8Array(await blob.arrayBuffer())] as const;
  return Object.fromEntries(await Promise.all([...uploadNames(embed)].map(entry)));
}

/** Photos and sounds are compressed already. */
export const mediaZip = async (embed: Embed) => zipSync(await mediaEntries(embed), { level: 0 });
