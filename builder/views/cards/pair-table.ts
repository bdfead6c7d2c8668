import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { answerOf } from '../../answers/index.ts';
import { openQuestions } from '../../import/remarks.ts';
import { isFromSource, readingOf } from '../../import/source.ts';
import { addToDay } from '../../project/day-edits.ts';
import { obstacleTo } from '../../project/deck.ts';
import { addRow, clearRows, removeRow, swap, typeList } from '../../project/edits.ts';
import { hasDates } from '../../project/schedule.ts';
import type { Store } from '../../project/store.ts';
import type { Project, Remark, RowRemark } from '../../project/types.ts';
import { count, counted } from '../../wording.ts';
import { LightElement } from '../light-element.ts';
import { remark } from '../messages.ts';
import { pairRow, skippedRow } from './pair-row.ts';
import { dayRow } from './schedule.ts';

/** Only a page of rows is ever drawn, so a long list types as fast as a short one. */
const PAGE_SIZE = 30;

const EXAMPLE = `English, French
apple, la pomme
bread, le pain
cheese, le fromage
egg, l’œuf
honey, le miel
milk, le lait
pear, la poire
water, l’eau`;

/** The project's rows, to be corrected or added to. */
@customElement('pair-table')
export class PairTable extends LightElement {
  @property({ attribute: false }) store!: Store;
  @property({ attribute: false }) project!: Project;
  /** The day that the user has picked in the schedule, which the table turns to. */
  @property({ attribute: false }) date?: string;
  @state() private page = 0;
  /** The row that the user was last taken to. */
  private visited = 0;

  private get lastPage() {
    return Math.max(0, Math.ceil(this.project.rows.length / PAGE_SIZE) - 1);
  }

  private get pickedRow() {
    return this.date ? this.project.rows.findIndex(({ date }) => date === this.date) : -1;
  }

  override updated(changed: PropertyValues) {
    if (!changed.has('date') || this.pickedRow < 0) return;
    const day = this.querySelector(`[data-number="${this.pickedRow + 1}"]`)!.previousElementSibling;
    const sheet = this.querySelector('.sheet')!;
    // The cards' editors are drawn after the table.
    requestAnimationFrame(() => {
      sheet.scrollTop = (day as HTMLElement).offsetTop - sheet.querySelector('thead')!.offsetHeight;
    });
  }

  override willUpdate(changed: PropertyValues) {
    if (changed.has('date') && this.pickedRow >= 0)
      this.page = Math.floor(this.pickedRow / PAGE_SIZE);
    this.page = Math.min(this.page, this.lastPage);
  }

  private async goTo(row: number) {
    this.visited = row;
    this.page = Math.floor((row - 1) / PAGE_SIZE);
    await this.updateComplete;
    const editors = [
      ...this.querySelectorAll(`[data-number="${row}"] face-editor`),
    ] as LightElement[];
    await Promise.all(editors.map((editor) => editor.updateComplete));
    const fields = editors.map((editor) => editor.querySelector('input')!);
    (fields.find(({ value }) => !value) ?? fields[0])?.focus();
  }

  private add() {
    addRow(this.store);
    void this.goTo(this.store.project.rows.length);
  }

  /** For an action that may take its own button away. */
  private async keepingFocus(act: () => void) {
    act();
    await this.updateComplete;
    if (!this.contains(document.activeElement)) this.querySelector<HTMLElement>('.add')!.focus();
  }

  private turnTo(page: number) {
    this.page = Math.max(0, Math.min(page, this.lastPage));
    this.querySelector('.sheet')!.scrollTop = 0;
  }

  private verdict() {
    const { pairs, leftOut } = this.store.deck;
    const obstacle = obstacleTo(this.store.settings, this.store.deck);
    if (obstacle) return remark({ level: 'error', text: obstacle });
    if (openQuestions(this.store).length) {
      const run = () => document.querySelector<HTMLElement>('.reading .question button')!.focus();
      const text = 'Not ready: there is a question about the list.';
      return remark({ level: 'check', text, action: { label: 'Go to the question', run } });
    }
    const unplayed = new Set(leftOut.map(({ row }) => row - 1));
    const doubted = this.project.rows.filter(({ doubt }, at) => doubt && !unplayed.has(at));
    const ready = pairs.length - doubted.length;
    if (!ready) return nothing;
    return html`<p class="note ready">
      ${counted(ready, 'pair')} ${ready > 1 ? 'are' : 'is'} ready.
    </p>`;
  }

  /** The list's titles and headings, by the index of the row that each stands above. */
  private skippedRows() {
    const { rows, source } = this.project;
    const end = rows.findLastIndex(isFromSource) + 1 || rows.length;
    let index = 0;
    return (source ? readingOf(source).skipped : []).map((skipped) => {
      while (index < end && (rows[index]!.line ?? 0) < skipped.line) index++;
      return { index, skipped };
    });
  }

  private summary() {
    const { isEmpty, leftOut, remarks } = this.store.deck;
    const about = (level: Remark['level'], all: RowRemark[], one: string, many: string) => {
      const rows = [...new Set(all.map(({ row }) => row))];
      if (!rows.length) return nothing;
      const run = () => this.goTo(rows.find((row) => row > this.visited) ?? rows[0]!);
      const [text, label] =
        rows.length > 1
          ? [`${count(rows.length)} rows ${many}.`, 'Go to the next']
          : [`One row ${one}.`, 'Go to it'];
      return remark({ level, text, action: { label, run } });
    };
    const doubts = remarks.filter(({ level }) => level === 'check');
    return html`<div class="notes" role="status">
      ${isEmpty ? nothing : this.verdict()}
      ${about('error', leftOut, 'is left out', 'are left out')}
      ${about('check', doubts, 'needs a look', 'need a look')}
    </div>`;
  }

  private pager(first: number, last: number) {
    const button = (label: string, page: number) =>
      html`<button
        class="button"
        aria-disabled=${page < 0 || page > this.lastPage ? 'true' : 'false'}
        @click=${() => this.turnTo(page)}
      >
        ${label}
      </button>`;
    const total = count(this.project.rows.length);
    return html`<div class="pager">
      ${button('Earlier rows', this.page - 1)}
      <span class="hint" role="status">${count(first)} to ${count(last)} of ${total}</span>
      ${button('Later rows', this.page + 1)}
    </div>`;
  }

  private table() {
    const { store } = this;
    const start = this.page * PAGE_SIZE;
    const rows = store.project.rows.slice(start, start + PAGE_SIZE);
    const { leftOut, remarks } = store.deck;
    const shown = [...leftOut, ...remarks].filter(
      ({ row }) => row > start && row <= start + PAGE_SIZE,
    );
    const rowAt = (index: number) =>
      pairRow(
        store,
        rows[index - start]!,
        index,
        shown.filter(({ row }) => row === index + 1),
        () => this.keepingFocus(() => removeRow(store, index)),
      );
    const isSchedule = hasDates(store.project.rows);
    const dayAt = (at: number) => {
      const row = rows[at]!;
      if (!isSchedule || (at && rows[at - 1]!.date === row.date)) return nothing;
      return dayRow(store, row, () => this.goTo(addToDay(store, row.date) + 1));
    };
    const skippedRows = this.skippedRows();
    const skippedAt = (index: number) =>
      skippedRows
        .filter((each) => each.index === index)
        .map(({ skipped }) => skippedRow(store, skipped, (act) => this.keepingFocus(act)));
    return html`<div class="sheet">
        <table aria-label="Pairs">
          <thead>
            <tr>
              <th scope="col">Row</th>
              <th scope="col">Card</th>
              <th scope="col">Its match</th>
              <th scope="col"><span class="unseen">Remove</span></th>
            </tr>
          </thead>
          ${rows.map((_, at) => [skippedAt(start + at), dayAt(at), rowAt(start + at)])}
          ${this.page === this.lastPage ? skippedAt(start + rows.length) : nothing}
        </table>
      </div>
      ${this.lastPage ? this.pager(start + 1, start + rows.length) : nothing}`;
  }

  override render() {
    const { store } = this;
    const hasRows = this.project.rows.length > 0;
    const more = html`<button class="button" @click=${() => swap(store)}>Swap the sides</button>
      <button class="button" @click=${() => this.keepingFocus(() => clearRows(store))}>
        Remove all
      </button>`;
    const tryExample = () => this.keepingFocus(() => typeList(store, EXAMPLE));
    const example = html`<button class="button" @click=${tryExample}>Try an example</button>`;
    // The summary is below the table, so that mending a row moves nothing above it.
    const hasLines = hasRows || this.skippedRows().length > 0;
    return html`${hasLines ? this.table() : nothing} ${this.summary()}
      <div class="actions">
        <button class="button add" @click=${this.add}>Add a pair</button>
        ${hasRows ? more : answerOf(store.settings).sample ? nothing : example}
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pair-table': PairTable;
  }
}
