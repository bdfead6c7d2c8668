import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { megabytes, Refusal } from '../project/limits.ts';
import { quote } from '../wording.ts';

/** Small enough that one cannot unpack to much more than a limit. */
const CHUNK = 16 * 1024;

/** The zip's files that are wanted, by path. Refused if they come to more than `limit` bytes. */
export async function unzip(file: File, limit: number, isWanted: (path: string) => boolean) {
  const checkSize = (size: number) => {
    if (size <= limit) return;
    throw new Refusal(
      `${quote(file.name)} holds over ${megabytes(limit)} once unpacked. Save a copy with only what you need.`,
    );
  };
  const bytes = new Uint8Array(await file.arrayBuffer());
  let declared = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isWanted(name)) checkSize((declared += originalSize));
      return false;
    },
  });

  // A damaged zip can hold more than it declares.
  let unpacked = 0;
  const entries = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let failure: Error | undefined;
  const stream = new Unzip((entry) => {
    if (!isWanted(entry.name)) return;
    entries.set(entry.name, []);
    entry.ondata = (error, chunk) => {
      if (error) return void (failure = error);
      unpacked += chunk.length;
      entries.get(entry.name)!.push(chunk as Uint8Array<ArrayBuffer>);
    };
    entry.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK) {
    stream.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
    if (failure) throw failure;
    checkSize(unpacked);
  }
  return new Map([...entries].map(([path, chunks]) => [path, new Blob(chunks)]));
}
