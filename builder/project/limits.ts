// What the builder takes in, whether it is pasted, opened or linked to.
import { count } from '../wording.ts';

const MB = 1024 * 1024;

export const LIMITS = {
  textBytes: 2 * MB,
  /** A list somewhat over the game's limit can be cut down in the table. */
  rows: 5000,
  lineLength: 100_000,
  photoBytes: 40 * MB,
  photoPixels: 120_000_000,
  soundBytes: 10 * MB,
  filesAtOnce: 1000,
  /** All of a project's photos, once scaled down, and sounds. */
  mediaBytes: 100 * MB,
  workbookBytes: 20 * MB,
  unpackedWorkbookBytes: 20 * MB,
  /** An H5P file, packed or unpacked, or a downloaded game. */
  packageBytes: 150 * MB,
  /** A snippet or page without its media. Escaping can make a list several times as long. */
  markupBytes: 15 * MB,
};

/** Input that is not taken. Its message names the cause and the way out. */
export class Refusal extends Error {}

export const megabytes = (bytes: number) => `${count(bytes / MB)} MB`;

export function checkRowCount(rows: number) {
  if (rows <= LIMITS.rows) return;
  throw new Refusal(
    `That would make over ${count(LIMITS.rows)} rows. Keep only those that you need.`,
  );
}

export function checkMediaSize(bytes: number) {
  if (bytes <= LIMITS.mediaBytes) return;
  const limit = megabytes(LIMITS.mediaBytes);
  throw new Refusal(
    `The pictures and sounds would come to over ${limit}. Use fewer or shorter sounds.`,
  );
}
