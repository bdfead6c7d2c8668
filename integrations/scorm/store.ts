import type { Store } from '../../src/entries/shared-exports.ts';
import { pack, unpack } from './suspend-data.ts';

/** Keeps the games' keys with the learner. For this launch, it also holds what did not fit. */
export function learnerStore(suspendData: string, send: (suspendData: string) => void): Store {
  const items = unpack(suspendData);
  return {
    // A platform moves a package, as when the teacher uploads it again.
    isOnePlace: true,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      items.set(key, value);
      send(pack(items));
    },
    removeItem(key) {
      if (items.delete(key)) send(pack(items));
    },
  };
}
