import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Autosave } from '../project/autosave.ts';
import type { Draft } from '../project/drafts.ts';
import type { Store } from '../project/store.ts';
import { quote } from '../wording.ts';
import { REDO_ICON, UNDO_ICON } from './icons.ts';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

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

function draftsMenu(store: Store, autosave: Autosave) {
  const closing = (run: () => unknown) => (event: Event) => {
    const menu = (event.target as Element).closest('details')!;
    menu.open = false;
    menu.querySelector('summary')!.focus();
    run();
  };
  const onKey = (event: KeyboardEvent) => event.key === 'Escape' && closing(() => {})(event);
  const confirmDelete = () =>
    confirm('Delete the earlier drafts? This cannot be undone.') && autosave.deleteEarlier();
  const item = (draft: Draft) =>
    html`<button class="tool" @click=${closing(() => autosave.reopen(draft))}>
      <span dir="auto">${quote(draft.summary)}</span>
      <span class="hint">${WHEN.format(draft.savedAt)}</span>
    </button>`;
  return html`<details class="drafts" @keydown=${onKey}>
    <summary class="tool">Drafts</summary>
    <div>
      <button class="tool" @click=${closing(() => store.startOver())}>Start a new game</button>
      ${autosave.earlier.map(item)}
      ${
        autosave.earlier.length
          ? html`<button class="tool" @click=${closing(confirmDelete)}>
              Delete the earlier drafts
            </button>`
          : html`<p class="hint">Your earlier games will be listed here.</p>`
      }
    </div>
  </details>`;
}

export function toolbar(store: Store, autosave: Autosave) {
  const { undoLabel, redoLabel } = store.history;
  const failure =
    'This browser is not keeping your draft. Download the HTML file: it opens here again.';
  return html`<div class="toolbar">
      ${stepButton('Undo', UNDO_ICON, undoLabel, () => store.undo())}
      ${stepButton('Redo', REDO_ICON, redoLabel, () => store.redo())}
      <span class="hint saved"
        >${autosave.hasDraft && !autosave.hasFailed ? 'Saved in this browser' : ''}</span
      >
      ${draftsMenu(store, autosave)}
    </div>
    <div role="alert">
      ${autosave.hasFailed ? html`<p class="note error">${failure}</p>` : nothing}
    </div>`;
}
