import { checkFile, kindOf } from './file-kinds.ts';
import { preparePhoto } from './photo.ts';
import type { Prepared } from './place-media.ts';
import { prepareSound } from './sound.ts';

/** Told how many files are ready, of how many. */
export type OnProgress = (done: number, total: number) => void;

/** So that adding the rest, after one file is refused, does nothing twice. */
const prepared = new WeakMap<File, Prepared>();

export async function prepareMedium(file: File): Promise<Prepared> {
  if (!prepared.has(file)) {
    checkFile(file);
    const ready =
      kindOf(file) === 'audio'
        ? { kind: 'audio' as const, file: await prepareSound(file) }
        : { kind: 'picture' as const, ...(await preparePhoto(file)) };
    prepared.set(file, { ...ready, name: file.name });
  }
  return prepared.get(file)!;
}
