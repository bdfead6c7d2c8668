import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { addFiles } from '../../import/files.ts';
import { isLong, typedSource } from '../../import/source.ts';
import { typeList } from '../../project/edits.ts';
import type { Store } from '../../project/store.ts';
import { step, valueOf } from '../fields.ts';
import { fileButton } from '../file-button.ts';
import { languageFields } from './languages.ts';
import { matchQuestion } from './match-question.ts';
import './pair-table.ts';
import { readingPanel } from './reading-panel.ts';

/** A long list goes straight to the table, or is refused, before the box has to lay it out. */
function pasteLongList(store: Store, event: ClipboardEvent) {
  const pasted = event.clipboardData?.getData('text/plain') ?? '';
  if (!isLong(pasted)) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
  typeList(store, value.slice(0, selectionStart) + pasted + value.slice(selectionEnd), true);
}

function inbox(store: Store) {
  const { rows } = store.project;
  const placeholder = rows.length
    ? 'Paste or type more pairs. They go below the others.'
    : 'Paste two columns from a spreadsheet, or type a pair on each line: dog - perro';
  return html`<div class="inbox">
    <div class="field">
      <label for="list">Word list</label>
      <textarea
        id="list"
        rows="5"
        spellcheck="false"
        placeholder=${placeholder}
        .value=${live(typedSource(store.project)?.text.replace(/\r\n?/g, '\n') ?? '')}
        @input=${(event: Event) => typeList(store, valueOf(event))}
        @paste=${(event: ClipboardEvent) => pasteLongList(store, event)}
      ></textarea>
    </div>
    <div class="drop-zone">
      <p>
        <b>Or drop photos, sounds or a list</b>
        <span class="hint">Excel, CSV, Anki, H5P, or a game that you downloaded here</span>
      </p>
      ${fileButton('Choose files', (files) => addFiles(store, files))}
    </div>
  </div>`;
}

export function listStep(store: Store) {
  const { project } = store;
  return step(
    'Add your own cards',
    html`${inbox(store)} ${readingPanel(store)} ${matchQuestion(store)}
      <pair-table .store=${store} .project=${project}></pair-table>
      ${project.rows.length ? languageFields(store) : nothing}`,
    'Leave this empty to play with the built-in shapes. Nothing leaves your browser.',
  );
}
