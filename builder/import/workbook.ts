import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { LIMITS, Refusal } from '../project/limits.ts';
import type { Source } from '../project/types.ts';
import { quote } from '../wording.ts';
import { formatsIn, withErrorsAsText, withTimesAsText } from './sheet-cells.ts';
import { unzip } from './zip.ts';

/** The reader fills in every cell between A1 and the farthest one that holds anything. */
const MOST_CELLS = 2_000_000;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const PAIRED_ROW = /\S\t+\S.*/g;

function areaOf(sheet: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of sheet.matchAll(FILLED_CELL)) {
    const column = [...letters!].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

function dateText(date: Date): string {
  const iso = new Date(Math.round(+date / 1000) * 1000).toISOString();
  return iso.replace(/T00:00:00.*|(:00)?\.000Z/, '').replace('T', ' ');
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return dateText(cell);
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  // Excel shows 15 digits, which hides the error in 0.1 + 0.2.
  return String(typeof cell === 'number' ? Number(cell.toPrecision(15)) : (cell ?? ''));
}

/** An .xlsx file as a list to import: its first sheet that holds pairs, and so is no cover. */
export async function readWorkbook(file: File): Promise<Source> {
  const isXml = (path: string) => /\.(xml|rels)$/.test(path);
  const entries = await unzip(file, LIMITS.unpackedWorkbookBytes, isXml);
  const formats = formatsIn((await entries.get('xl/styles.xml')?.text()) ?? '');
  let hasTimes = false;
  const parts: Record<string, Uint8Array> = {};
  for (const [path, blob] of entries) {
    const xml = await blob.text();
    if (areaOf(xml) > MOST_CELLS) {
      throw new Refusal(
        `${quote(file.name)} has too large a sheet. Copy the pairs and paste them here.`,
      );
    }
    const timed = withTimesAsText(xml, formats);
    hasTimes ||= timed !== xml;
    parts[path] = strToU8(withErrorsAsText(timed));
  }

  const { default: readSheets } = await import('read-excel-file/universal');
  // Packed again from what was checked. With nothing to inflate, the reader starts no worker.
  const all = await readSheets(new Blob([zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>]));
  const sheets = all
    .map(({ sheet, data }) => ({
      name: sheet,
      text: Papa.unparse(
        data.map((row) => row.map(cellText)),
        { delimiter: '\t', newline: '\n' },
      ),
    }))
    .filter(({ text }) => text.trim());
  if (!sheets[0]) throw new Refusal(`${quote(file.name)} is empty.`);

  const isNumber = (cell: unknown) => cell instanceof Date || typeof cell === 'number';
  const hasNumbers = hasTimes || all.some(({ data }) => data.some((row) => row.some(isNumber)));
  const at = Math.max(
    0,
    sheets.findIndex(({ text }) => text.match(PAIRED_ROW)?.[1]),
  );
  const { text } = sheets[at]!;
  return {
    name: file.name,
    text,
    choices: choicesForSheet(text),
    workbook: { sheets, at, hasNumbers },
  };
}

/** A sheet of one column may be a typed list, whose separator is still to be found. */
export const choicesForSheet = (text: string): Source['choices'] =>
  text.match(PAIRED_ROW) ? { separator: 'tab' } : {};
