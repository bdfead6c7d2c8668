import type { Face, Row } from '../../project/types.ts';
import { quote } from '../../wording.ts';
import { readFace } from './faces.ts';
import type { FileSettings } from './file-settings.ts';
import { hasMarkup, hasSound, readMarkup } from './markup.ts';
import type { Steps } from './steps.ts';
import type { Line } from './types.ts';

const CLOZE = /\{\{c\d+::/;
const SPREADSHEET_ERROR = /^#(N\/A|NAME\?|(DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)!)$/;

/** What each column is for. -1 where there is none. */
export interface Layout {
  columns: [number, number];
  noteColumn: number;
  altColumn: number;
  /** How many cells a line usually has. */
  width: number;
}

export function toRows(lines: Line[], layout: Layout, file: FileSettings, steps: Steps): Row[] {
  const { columns, noteColumn, altColumn, width } = layout;
  const used = [...columns, noteColumn];
  const usedCells = lines.flatMap(({ cells }) => used.flatMap((column) => cells[column] ?? []));

  const marked = usedCells.find(hasMarkup);
  const isLikely = !!file.isHtml || usedCells.some(hasSound);
  const readsMarkup =
    marked && steps.offer('markup', `Read formatting codes, as in ${quote(marked)}`, isLikely);
  const address = usedCells.find((cell) => readFace(cell).text !== cell);
  const readsAddresses =
    address &&
    steps.offer('addresses', `Make pictures or sounds of addresses such as ${quote(address)}`);

  return lines.map(({ number, cells, doubt }) => {
    const faceIn = (column: number): Face => {
      const cell = cells[column] ?? '';
      const face = readsAddresses ? readFace(cell) : { text: cell };
      if (face.text !== cell) return { ...face, text: face.text || (cells[altColumn] ?? '') };
      if (!readsMarkup) return face;
      const read = readMarkup(cell, file.isHtml ?? true);
      if (read.hasMore) doubt = 'has several pictures or sounds on a card, which takes the first';
      return read.face;
    };
    const faces: Row['faces'] = [faceIn(columns[0]), faceIn(columns[1])];
    if (faces.some(({ text }) => CLOZE.test(text)))
      doubt = 'is an Anki cloze note, whose codes would show on the card';
    const error = used
      .map((column) => cells[column] ?? '')
      .find((cell) => SPREADSHEET_ERROR.test(cell));
    if (error) doubt = `has ${quote(error)}, which a spreadsheet writes where a formula fails`;
    const isExtra = (cell: string, column: number) =>
      cell && column >= width && ![...used, altColumn, ...file.otherColumns].includes(column);
    const extra = cells.filter(isExtra).join(', ');
    const note = [readsMarkup ? faceIn(noteColumn).text : cells[noteColumn], extra];
    if (extra) doubt = `has more cells than the others, so ${quote(extra)} became its note`;
    return { faces, note: note.filter(Boolean).join(', '), line: number, ...(doubt && { doubt }) };
  });
}
