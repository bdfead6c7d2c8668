// What the user can do in the text box and the table.
import { withAnswer, type Choices } from '../import/list/choices.ts';
import { cellsIn } from '../import/list/delimited.ts';
import { checkSize } from '../import/list/raw-lines.ts';
import {
  addSource,
  isFromSource,
  readingOf,
  replaceSource,
  reread,
  showingNotes,
  swapSides,
  typedSource,
} from '../import/source.ts';
import { checkRowCount, Refusal } from './limits.ts';
import { dayFields } from './schedule.ts';
import type { Store } from './store.ts';
import type { Face, Project, Row, Source } from './types.ts';

const firstLine = (text: string) => /\S.*/.exec(text.slice(0, 1000))?.[0];

/** The rows are the user's own from here on, and the text box is free for more. */
function withRows({ source }: Project, rows: Row[]): Partial<Project> {
  return { rows, source: source?.isOpen ? { ...source, isOpen: false } : source };
}

export const setRows = (store: Store, label: string, rows: Row[]) =>
  store.edit(label, withRows(store.project, rows));

export function typeList(store: Store, text: string, isLong = false) {
  const { project } = store;
  const open = typedSource(project);
  // What the user said about one list does not hold for the next.
  const isSame = open && firstLine(open.text) === firstLine(text);
  const source = { text, choices: isSame ? open.choices : {}, isOpen: true, isLong };
  store.attempt(() =>
    store.edit('List typed', (open ? replaceSource : addSource)(project, source), 'list'),
  );
}

export const readAgain = (store: Store, changes: Partial<Source>, subject?: string) =>
  store.attempt(() => store.edit('List read another way', reread(store.project, changes), subject));

export const choose = (store: Store, answer: Choices, subject?: string) =>
  readAgain(store, { choices: withAnswer(store.project.source!.choices, answer) }, subject);

export const swap = (store: Store) => store.edit('Sides swapped', swapSides(store.project));

export function chooseColumn(store: Store, side: number, column: number) {
  const { columns } = readingOf(store.project.source!);
  if (column === columns[1 - side] && store.project.rows.every(isFromSource)) return swap(store);
  const [front, back] =
    column === columns[1 - side] ? columns.toReversed() : columns.with(side, column);
  choose(store, { columns: [front!, back!] });
}

/** `field` names the text field, where the change is a keystroke. */
export function editRow(store: Store, index: number, change: (row: Row) => Row, field?: string) {
  const { project } = store;
  const row = project.rows[index];
  if (!row) return;
  const changes = withRows(project, project.rows.with(index, change(row)));
  const label = `Row ${index + 1} changed`;
  if (field) store.type(label, changes, `${index} ${field}`);
  else store.edit(label, changes);
}

export const editFace = (
  store: Store,
  index: number,
  side: number,
  change: (face: Face) => Face,
  field?: string,
) =>
  editRow(
    store,
    index,
    (row) => ({ ...row, faces: row.faces.with(side, change(row.faces[side]!)) as Row['faces'] }),
    field && `${side} ${field}`,
  );

/** Mends the row's doubt. Alt text that repeats the word on the other card goes on doing so. */
function retyped(row: Row, side: number, text: string): Row {
  const [own, other] = [row.faces[side]!, row.faces[1 - side]!];
  const isAlt = (face: Face) => face.picture || face.soundOnly;
  const isTwin = own.picture === other.picture && own.audio === other.audio;
  const follows = isAlt(other) && (!isAlt(own) || isTwin) && other.text === own.text;
  const faces = row.faces.map((face, at) => (at === side || follows ? { ...face, text } : face));
  return { ...row, faces: faces as Row['faces'], doubt: undefined };
}

export const typeText = (store: Store, index: number, side: number, text: string) =>
  editRow(store, index, (row) => retyped(row, side, text), `${side} text`);

/** It is on the same day as the row above. */
export const emptyRow = (above?: Row): Row => ({
  faces: [{ text: '' }, { text: '' }],
  note: '',
  ...dayFields(above),
});

/** The table's columns are the card, its match and this. */
export const NOTE_COLUMN = 2;

/** Cells that are pasted into one fill down and across from it, as in a spreadsheet. */
export const fillCells = (store: Store, index: number, column: number, pasted: string) =>
  store.attempt(() => {
    const { project } = store;
    checkSize(pasted);
    const lines = cellsIn(pasted);
    checkRowCount(index + lines.length);
    if (lines.some((cells) => cells.slice(NOTE_COLUMN + 1 - column).some(Boolean))) {
      throw new Refusal('Those are more columns than fit here. Paste them under “Word list”.');
    }
    const rows = [...project.rows];
    lines.forEach((cells, down) => {
      let row = rows[index + down] ?? emptyRow(rows.at(-1));
      cells.slice(0, NOTE_COLUMN + 1 - column).forEach((text, across) => {
        const at = column + across;
        row = at === NOTE_COLUMN ? { ...row, note: text } : retyped(row, at, text);
      });
      rows[index + down] = row;
    });
    const last = index + lines.length;
    const label = lines.length > 1 ? `Rows ${index + 1} to ${last} filled` : `Row ${last} filled`;
    const settings = showingNotes(project.settings, project.rows, rows);
    announce(store, label, { ...withRows(project, rows), settings });
  });

export const addRow = (store: Store) =>
  store.attempt(() => {
    const { project } = store;
    checkRowCount(project.rows.length + 1);
    store.edit('Row added', withRows(project, [...project.rows, emptyRow(project.rows.at(-1))]));
  });

function announce(store: Store, label: string, changes: Partial<Project>) {
  store.edit(label, changes);
  store.say({ level: 'info', text: `${label}.` });
}

export const removeRow = (store: Store, index: number) =>
  announce(
    store,
    `Row ${index + 1} removed`,
    withRows(store.project, store.project.rows.toSpliced(index, 1)),
  );

/** Keeps the list that was last imported, as if it had been the first. */
export function removeOtherRows(store: Store) {
  const { project } = store;
  const alone = addSource({ ...project, rows: [] }, project.source!);
  announce(store, 'Other rows removed', {
    rows: project.rows.filter(isFromSource),
    settings: alone.settings,
  });
}

export const clearRows = (store: Store) =>
  announce(store, 'All rows removed', {
    rows: [],
    source: undefined,
    settings: { ...store.settings, 'front-lang': '', 'back-lang': '' },
  });
