export const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

export const stemOf = (name: string) => name.replace(/\.[a-z\d]{2,5}$/i, '');

/** A name that is safe in a zip and an address, and is not yet taken in any letter case. */
export function freeName(name: string, taken: Set<string>): string {
  const extension = name.slice(stemOf(name).length).toLowerCase();
  const words = stemOf(name.normalize()).match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['file'];
  const stem = [...words.join('-')].slice(0, 60).join('');
  let free = stem + extension;
  for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${stem}-${copy}${extension}`;
  taken.add(free.toLowerCase());
  return free;
}

export const extensionOf = (name: string) => name.slice(stemOf(name).length + 1).toLowerCase();
