// How the last list was read. Every decision is a control, so each can be reversed.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { quoteCells } from '../../import/list/questions.ts';
import type { Reading } from '../../import/list/reading.ts';
import { SEPARATOR_NAMES, type Separator } from '../../import/list/separators.ts';
import { chooseLetters, openQuestions, remarksOnSource } from '../../import/remarks.ts';
import { readingOf, replaceSource } from '../../import/source.ts';
import { ENCODING_NAMES } from '../../import/text-file.ts';
import { choicesForSheet } from '../../import/workbook.ts';
import { choose, chooseColumn } from '../../project/edits.ts';
import { hasDates } from '../../project/schedule.ts';
import type { Store } from '../../project/store.ts';
import type { Source } from '../../project/types.ts';
import { quote } from '../../wording.ts';
import { checkbox, folded, select, valueOf } from '../fields.ts';
import { question, remark } from '../messages.ts';

type Labels = [value: string, label: string][];

function markField(store: Store, name: 'own' | 'between', label: string, value: string) {
  return html`<div class="field">
    <label for="mark-${name}">${label}</label>
    <input
      id="mark-${name}"
      type="text"
      autocomplete="off"
      maxlength="20"
      placeholder=${name === 'between' ? 'a line break' : ''}
      .value=${live(value)}
      @input=${(event: Event) => choose(store, { [name]: valueOf(event) }, name)}
    />
  </div>`;
}

function separatorFields(store: Store, { separator, own, between }: Reading) {
  const isOwn = separator === 'own';
  const isTyping = document.activeElement?.id === 'mark-between';
  return [
    select('separator', { label: 'Split at' }, Object.entries(SEPARATOR_NAMES), separator, (to) =>
      choose(store, { separator: to as Separator, own, between }),
    ),
    isOwn ? markField(store, 'own', 'Between a card and its match', own) : nothing,
    isOwn || between || isTyping ? markField(store, 'between', 'Between pairs', between) : nothing,
  ];
}

function columnFields(store: Store, { filledColumns, columns, noteColumn }: Reading) {
  if (filledColumns.length < 3) return nothing;
  const labels: Labels = filledColumns.map(({ index, sample }) => [
    `${index}`,
    `${index + 1}: ${quote(sample)}`,
  ]);
  return [
    ['Column for the card', 'Column for its match'].map((label, side) =>
      select(`column-${side}`, { label }, labels, `${columns[side]}`, (to) =>
        chooseColumn(store, side, +to),
      ),
    ),
    select(
      'column-note',
      { label: 'Column for a note' },
      [['-1', 'None'], ...labels],
      `${noteColumn}`,
      (to) => choose(store, { noteColumn: +to }),
    ),
  ];
}

function sheetField(store: Store, source: Source) {
  const { workbook } = source;
  if (!workbook || workbook.sheets.length < 2) return nothing;
  const labels: Labels = workbook.sheets.map(({ name }, at) => [`${at}`, name]);
  return select('sheet', { label: 'Sheet' }, labels, `${workbook.at}`, (to) => {
    const { text } = workbook.sheets[+to]!;
    const sheet = {
      ...source,
      text,
      choices: choicesForSheet(text),
      workbook: { ...workbook, at: +to },
    };
    store.attempt(() => store.edit('Sheet changed', replaceSource(store.project, sheet)));
  });
}

function encodingField(store: Store, { encoded }: Source) {
  if (!encoded) return nothing;
  return select(
    'encoding',
    { label: 'Letters' },
    Object.entries(ENCODING_NAMES),
    encoded.encoding,
    (encoding) => chooseLetters(store, encoding),
  );
}

export function readingPanel(store: Store) {
  const { source } = store.project;
  if (!source?.text.trim()) return nothing;
  const reading = readingOf(source);
  const { heading, firstCells, offers } = reading;
  const title = `How ${source.name ? quote(source.name) : 'the list'} was read`;
  const panel = html`<section class="reading" tabindex="-1" aria-labelledby="reading-title">
    <h3 id="reading-title">${title}</h3>
    <div class="notes" role="status">
      ${openQuestions(store).map(question)} ${remarksOnSource(store).map(remark)}
    </div>
    <div class="fields">
      ${sheetField(store, source)} ${encodingField(store, source)}
      ${separatorFields(store, reading)} ${columnFields(store, reading)}
    </div>
    <div>
      ${checkbox(`First row is a heading: ${quoteCells(firstCells)}`, heading, (isOn) =>
        choose(store, { heading: isOn }),
      )}
      ${offers
        .filter(({ doubt }) => !doubt)
        .map(({ step, label, isTaken }) =>
          checkbox(label, isTaken, (isOn) => choose(store, { steps: { [step]: isOn } })),
        )}
    </div>
  </section>`;
  // A schedule shows well enough how its sheet was read.
  if (!hasDates(reading.rows)) return panel;
  const hasDoubt = openQuestions(store).length + remarksOnSource(store).length > 0;
  return folded('Read the sheet another way', hasDoubt, panel);
}
