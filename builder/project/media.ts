import { hash } from '../../src/core/random.ts';
import { toBase64 } from '../base64.ts';
import { freeName } from './file-names.ts';
import type { LocalFile, Medium, Pair, Project } from './types.ts';

export const isLocal = (medium?: Medium): medium is LocalFile => typeof medium === 'object';

interface Cards {
  rows: Pair[];
  cardBack?: Medium;
}

/** Each picture and sound, once. */
export function mediaOf({ rows, cardBack }: Cards): Medium[] {
  const media = rows.flatMap(({ faces }) => faces.flatMap((face) => [face.picture, face.audio]));
  return [...new Set([...media, cardBack].flatMap((medium) => medium || []))];
}

export const localFiles = (cards: Cards) => mediaOf(cards).filter(isLocal);

const objectUrls = new WeakMap<Blob, string>();

/** An address that works in this tab, and stays the same: for the table and the preview. */
export function shownAt(medium: Medium): string {
  if (!isLocal(medium)) return medium;
  if (!objectUrls.has(medium.blob)) objectUrls.set(medium.blob, URL.createObjectURL(medium.blob));
  return objectUrls.get(medium.blob)!;
}

/** An address that holds the file itself: for outputs that carry their media. */
export async function dataAddress({ blob }: LocalFile): Promise<string> {
  return `data:${blob.type};base64,${toBase64(new Uint8Array(await blob.arrayBuffer()))}`;
}

export const DATA_ADDRESS = /data:(?:image|audio)\/[\w.+-]+;base64,[\w+/=]*/g;

/** A short name for the bytes in a `dataAddress`. Saved files hold it, so it never changes. */
export const fingerprint = (address: string) => `${address.length}-${hash(address)}`;

export const sizeOfMedia = (project: Project) =>
  localFiles(project).reduce((sum, { blob }) => sum + blob.size, 0);

/** Gives each file a name that no other in the project has. */
export function namer(project: Project) {
  const taken = new Set(localFiles(project).map(({ name }) => name.toLowerCase()));
  return ({ name, blob }: LocalFile): LocalFile => ({ name: freeName(name, taken), blob });
}
