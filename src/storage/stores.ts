import { GuardedStore, type Store } from './guarded-store.js';
import { wipeBrowserStores } from './wipe.js';

export type StorageKind = 'local' | 'session' | 'none';

/** Where records are kept. */
export interface Destination {
  storage: StorageKind;
  namespace: string | null;
  store: Store | null;
}

const pageMemory = new Map<string, string>();
const PAGE_STORE: Store = {
  getItem: (key) => pageMemory.get(key) ?? null,
  setItem: (key, text) => pageMemory.set(key, text),
  removeItem: (key) => pageMemory.delete(key),
};
const STORES = { local: () => localStorage, session: () => sessionStorage, none: () => PAGE_STORE };

const instances = new WeakMap<object, Map<string | null, GuardedStore>>();

export const openedAs = (kind: StorageKind) => [...(instances.get(STORES[kind])?.values() ?? [])];

/** One instance for each store and namespace, so that all games see what only memory holds. */
export function storeAt({ storage, namespace, store }: Destination) {
  const own = storage !== 'none' && store;
  const identity = own || STORES[storage];
  const byNamespace = instances.get(identity) ?? new Map<string | null, GuardedStore>();
  const guarded =
    byNamespace.get(namespace) ?? new GuardedStore(own ? () => own : STORES[storage], namespace);
  instances.set(identity, byNamespace.set(namespace, guarded));
  return guarded;
}

/** The page's memory, in which records last until it closes. */
export const memoryOf = (namespace: string | null) =>
  storeAt({ storage: 'none', namespace, store: null });

/** Removes these keys, in every namespace, from both browser stores, and empties the memory. */
export function wipeStores(names: string[]) {
  pageMemory.clear();
  for (const store of [...openedAs('local'), ...openedAs('session')]) store.forget();
  wipeBrowserStores(names);
}
