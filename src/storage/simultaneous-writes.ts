// Tabs have no lock on `localStorage`, so of two writes in one instant the later wipes out the
// other. Its tab then hears of a value that the store does not hold, and puts both together.
import { applyAll, now } from './edit.js';
import type { GuardedStore } from './guarded-store.js';
import { parseOrNull } from './json.js';
import { openedAs } from './stores.js';

/** Longer than a browser takes to tell one tab of another's write. */
const CLASH_MS = 10_000;

function mend(store: GuardedStore, { key: name, oldValue, newValue }: StorageEvent) {
  const written = store.writtenTo(name!);
  const writes = written?.writes.filter(({ at }) => Math.abs(now() - at) < CLASH_MS) ?? [];
  if (!written || !writes.length || oldValue === written.to) return;
  const { key } = writes.at(-1)!.edits.at(-1)!;
  const theirs = key.clean(parseOrNull(newValue));
  const fork = writes.map(({ from }) => from === oldValue || from === newValue).lastIndexOf(true);
  const edits = writes.slice(Math.max(fork, 0)).flatMap((write) => write.edits);
  // Starting again from theirs keeps what they cleared cleared. A third tab's has no such fork.
  store.amend(written, key, (ours) =>
    fork < 0 ? applyAll(edits, key.merge(ours, theirs, now()), true) : applyAll(edits, theirs),
  );
}

/** For the `storage` event. Only `localStorage` is shared between tabs. */
export function mergeSimultaneousWrites(event: StorageEvent) {
  const opened = openedAs('local');
  try {
    if (!opened.length || event.storageArea !== localStorage) return;
  } catch {
    return;
  }
  for (const store of opened) mend(store, event);
}
