import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { ref } from 'lit/directives/ref.js';
import type { Autosave, Failure } from '../project/autosave.ts';
import type { Draft } from '../project/drafts.ts';
import type { Store } from '../project/store.ts';
import { counted, quote } from '../wording.ts';
import { REDO_ICON, REMOVE_ICON, UNDO_ICON } from './icons.ts';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const STATUSES = { saved: 'Saved in this browser', saving: 'Saving…', failed: 'Not saved' };
const FAILURES: Record<Failure, string> = {
  blocked: 'This browser is not keeping your draft. Download the HTML file: it opens here again.',
  full: 'This browser’s storage is full, so this game is not saved. Delete some drafts, or download the HTML file: it opens here again.',
};
const OTHER_UNSAVED = 'A game that you had open before is not saved. Undo goes back to it.';

/** Never `disabled`, which would drop the focus after the last step. */
const stepButton = (name: string, icon: unknown, step: string | undefined, run: () => void) =>
  html`<button
    class="tool"
    aria-disabled=${step ? 'false' : 'true'}
    title=${ifDefined(step)}
    @click=${run}
  >
    ${icon}<span>${name}</span>
  </button>`;

/** It follows each keystroke, while the rest of the page waits for a pause. */
function status(autosave: Autosave) {
  const follow = (element?: Element) => {
    if (!element) return;
    autosave.onStatus = () => {
      element.textContent = autosave.status ? STATUSES[autosave.status] : '';
    };
    autosave.onStatus();
  };
  return html`<span class="hint saved ${autosave.failure ? 'failed' : ''}" ${ref(follow)}></span>`;
}

function draftsMenu(store: Store, autosave: Autosave) {
  const { earlier } = autosave;
  const closing = (run: () => unknown) => (event: Event) => {
    const menu = (event.target as Element).closest('details')!;
    menu.open = false;
    menu.querySelector('summary')!.focus();
    run();
  };
  const onKey = (event: KeyboardEvent) => event.key === 'Escape' && closing(() => {})(event);
  /** The menu stays open for the next one, and the focus leaves the button that goes. */
  const deleting = (what: string, drafts: Draft[]) => (event: Event) => {
    if (!confirm(`Delete ${what}? This cannot be undone.`)) return;
    (event.target as Element).closest('details')!.querySelector('summary')!.focus();
    void autosave.delete(drafts);
  };
  const item = (draft: Draft) => {
    const name = quote(draft.summary);
    return html`<div class="draft">
      <button class="tool" @click=${closing(() => autosave.reopen(draft))}>
        <span dir="auto">${name}</span>
        <span class="hint">${WHEN.format(draft.savedAt)}</span>
      </button>
      <button
        class="icon"
        title="Delete"
        aria-label="Delete ${name}"
        @click=${deleting(name, [draft])}
      >
        ${REMOVE_ICON}
      </button>
    </div>`;
  };
  return html`<details class="drafts" @keydown=${onKey}>
    <summary class="tool">Drafts</summary>
    <div>
      <button class="tool" @click=${closing(() => store.startOver())}>Start a new game</button>
      ${earlier.map(item)}
      ${
        earlier.length
          ? html`<button
              class="tool"
              @click=${deleting(counted(earlier.length, 'earlier draft'), earlier)}
            >
              Delete the earlier drafts
            </button>`
          : html`<p class="hint">Your earlier games will be listed here.</p>`
      }
    </div>
  </details>`;
}

export function toolbar(store: Store, autosave: Autosave) {
  const { undoLabel, redoLabel } = store.history;
  const { failure, hasUnsavedOther } = autosave;
  const warning = failure ? FAILURES[failure] : hasUnsavedOther && OTHER_UNSAVED;
  return html`<div class="toolbar">
      ${stepButton('Undo', UNDO_ICON, undoLabel, () => store.undo())}
      ${stepButton('Redo', REDO_ICON, redoLabel, () => store.redo())} ${status(autosave)}
      ${draftsMenu(store, autosave)}
    </div>
    <div role="alert">${warning ? html`<p class="note error">${warning}</p>` : nothing}</div>`;
}
