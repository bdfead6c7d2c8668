import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { answerOf } from '../../answers/index.ts';
import { lesson } from '../../answers/lesson.ts';
import { addFiles } from '../../import/files.ts';
import { isLong, typedSource } from '../../import/source.ts';
import { obstacleTo } from '../../project/deck.ts';
import { typeList } from '../../project/edits.ts';
import { hasDates } from '../../project/schedule.ts';
import type { Store } from '../../project/store.ts';
import { counted } from '../../wording.ts';
import { folded, step, valueOf } from '../fields.ts';
import { fileButton } from '../file-button.ts';
import { matchQuestion } from './match-question.ts';
import './pair-table.ts';
import { readingPanel } from './reading-panel.ts';
import { schedulePanel } from './schedule.ts';

/** A long list goes straight to the table, or is refused, before the box has to lay it out. */
function pasteLongList(store: Store, event: ClipboardEvent) {
  const pasted = event.clipboardData?.getData('text/plain') ?? '';
  if (!isLong(pasted)) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
  typeList(store, value.slice(0, selectionStart) + pasted + value.slice(selectionEnd), true);
}

function listBox(store: Store) {
  const { rows } = store.project;
  const placeholder = rows.length
    ? 'Paste or type more pairs. They go below the others.'
    : 'Paste two columns from a spreadsheet, or type a pair on each line: dog - perro';
  return html`<div class="field">
    <label for="list">Word list</label>
    <textarea
      id="list"
      rows="3"
      spellcheck="false"
      placeholder=${placeholder}
      .value=${live(typedSource(store.project)?.text.replace(/\r\n?/g, '\n') ?? '')}
      @input=${(event: Event) => typeList(store, valueOf(event))}
      @paste=${(event: ClipboardEvent) => pasteLongList(store, event)}
    ></textarea>
  </div>`;
}

function inbox(store: Store, photosFirst = false) {
  return html`<div class="inbox">
    ${photosFirst ? nothing : listBox(store)}
    <div class="drop-zone">
      <p>
        <b>${photosFirst ? 'Drop your photos here' : 'Or drop photos, sounds or a list'}</b>
        ${photosFirst ? nothing : html`<span class="hint">Excel, CSV, Anki, H5P, or a game that you downloaded here</span>`}
      </p>
      ${fileButton('Choose files', (files) => addFiles(store, files))}
      ${answerOf(store.settings).cards?.takesFolders ? fileButton('Choose a folder', (files) => addFiles(store, files), { folder: true }) : nothing}
    </div>
    ${photosFirst ? folded('Or use words', !!store.project.source, listBox(store)) : nothing}
  </div>`;
}

/** A schedule stands for its pairs, until a day is picked or a row needs a look. */
function pairTable(store: Store) {
  const { project, previewDate, settings, deck } = store;
  const table = html`<pair-table
    .store=${store}
    .project=${project}
    .date=${previewDate}
  ></pair-table>`;
  if (!hasDates(project.rows)) return table;
  const hasDoubt = deck.leftOut.length > 0 || deck.remarks.some(({ level }) => level === 'check');
  const isWanted = !!previewDate || hasDoubt || !!obstacleTo(settings, deck);
  return folded(`See and edit the ${counted(deck.pairs.length, 'pair')}`, isWanted, table);
}

export function listStep(store: Store) {
  const { project } = store;
  const { title, hint, photosTwice } = answerOf(store.settings).cards ?? lesson.cards!;
  return step(
    title,
    html`${inbox(store, photosTwice)} ${readingPanel(store)} ${matchQuestion(store)}
    ${schedulePanel(store)} ${pairTable(store)}`,
    hasDates(project.rows) ? undefined : hint,
  );
}
