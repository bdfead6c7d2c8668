import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Skipped } from '../../import/list/reading.ts';
import { choose, editRow, fillCells, NOTE_COLUMN } from '../../project/edits.ts';
import type { Store } from '../../project/store.ts';
import type { Row, RowRemark } from '../../project/types.ts';
import { quote } from '../../wording.ts';
import { valueOf } from '../fields.ts';
import { REMOVE_ICON } from '../icons.ts';
import './face-editor.ts';

/** Several cells go down and across. One is left to the text box. */
const fillFrom = (store: Store, index: number, column: number) => (event: ClipboardEvent) => {
  const pasted = event.clipboardData?.getData('text/plain') ?? '';
  const isForText = column === NOTE_COLUMN || (event.target as Element).closest('.face');
  if (!isForText || !/[\t\n\r]/.test(pasted.trim())) return;
  event.preventDefault();
  event.stopPropagation();
  fillCells(store, index, column, pasted);
};

/** A line of the list that was taken for a title or heading. */
export function skippedRow(
  store: Store,
  { cells, as, restore }: Skipped,
  keepingFocus: (act: () => void) => void,
) {
  const words = cells.filter(Boolean).join(' · ');
  return html`<tbody class="skipped">
    <tr>
      <td></td>
      <td colspan="3">
        <p>
          <s dir="auto">${words}</s>
          <span class="hint">Taken as a ${as}</span>
          <button
            class="link"
            aria-label="Bring back ${quote(words)}"
            @click=${() => keepingFocus(() => choose(store, restore))}
          >
            Bring back
          </button>
        </p>
      </td>
    </tr>
  </tbody>`;
}

function noteField(store: Store, index: number, { note }: Row) {
  const onInput = (event: Event) =>
    editRow(store, index, (row) => ({ ...row, note: valueOf(event) }), 'note');
  return html`<input
    type="text"
    dir="auto"
    aria-label="Row ${index + 1}, note"
    placeholder="A note, shown when the pair is found"
    .value=${live(note)}
    @input=${onInput}
    @paste=${fillFrom(store, index, NOTE_COLUMN)}
  />`;
}

/** A pair, with its note and what is wrong with it on a line below. */
export function pairRow(
  store: Store,
  row: Row,
  index: number,
  remarks: RowRemark[],
  remove: () => void,
) {
  const level = remarks[0]?.level ?? '';
  const isTypingNote = document.activeElement?.ariaLabel === `Row ${index + 1}, note`;
  const hasNote = row.note || isTypingNote || store.settings.notes;
  const accept = (event: Event) => {
    (event.target as Element).closest('tbody')!.querySelector('input')!.focus();
    editRow(store, index, (doubted) => ({ ...doubted, doubt: undefined }));
  };
  const below = html`<tr class="below">
    <td></td>
    <td colspan="3">
      ${hasNote ? noteField(store, index, row) : nothing}
      ${remarks.map(({ text }) => html`<p>${text}</p>`)}
      ${row.doubt ? html`<button class="link" @click=${accept}>Row ${index + 1} is right</button>` : nothing}
    </td>
  </tr>`;
  return html`<tbody class=${level} data-number=${index + 1}>
    <tr class="pair">
      <th scope="row">${index + 1}</th>
      ${row.faces.map(
        (face, side) =>
          html`<td data-row=${index} data-side=${side} @paste=${fillFrom(store, index, side)}>
            <face-editor
              .store=${store}
              .row=${index}
              .side=${side}
              .face=${face}
              .faulty=${level === 'error'}
            ></face-editor>
          </td>`,
      )}
      <td>
        <button class="icon" title="Remove" aria-label="Remove row ${index + 1}" @click=${remove}>
          ${REMOVE_ICON}
        </button>
      </td>
    </tr>
    ${hasNote || remarks.length ? below : nothing}
  </tbody>`;
}
