// With the loader, what the `later.ts` files export is missing until it has been fetched.

/** Whose later code: a game's tag, or this for what all the elements share. */
const SHARED = 'core';

let fetchFor: ((owner: string) => Promise<void>) | undefined;
const arrived = new Set<string>();

/** Only the loader calls this. Every other build has all of its code from the start. */
export function fetchLaterCodeWith(fetch: typeof fetchFor) {
  fetchFor = fetch;
}

export const hasLaterCode = (owner = SHARED) => !fetchFor || arrived.has(owner);

/** Brings the shared code too. False where the download failed. */
export async function fetchLaterCode(owner = SHARED) {
  try {
    await fetchFor!(owner);
  } catch {
    return false;
  }
  arrived.add(SHARED).add(owner);
  return true;
}

/** Runs `use` at once where the shared code is here, else when it arrives. */
export function withLaterCode(use: () => void) {
  if (hasLaterCode()) use();
  else void fetchLaterCode().then((isHere) => isHere && use());
}

/** Gives the one thing that `make` makes from later code, or undefined while that is missing. */
export function madeLater<Thing>(make: () => Thing, owner?: string) {
  let thing: Thing | undefined;
  return () => (hasLaterCode(owner) ? (thing ??= make()) : undefined);
}
