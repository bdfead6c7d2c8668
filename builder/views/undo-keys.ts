import type { Store } from '../project/store.ts';

/** In text fields too, whose own undo knows nothing of the project. */
export function takeUndoKeys(store: Store) {
  addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const isRedo = key === 'y' ? event.ctrlKey : key === 'z' && event.shiftKey;
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && !isRedo)) return;
    event.preventDefault();
    if (isRedo) store.redo();
    else store.undo();
  });
}
