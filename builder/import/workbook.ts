import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { LIMITS, Refusal } from '../project/limits.ts';
import type { Source } from '../project/types.ts';
import { quote } from '../wording.ts';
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

/** A time of day or a duration is stored as a moment before 1900, counted from 30 December. */
function dateText(date: Date): string {
  const iso = date.toISOString();
  const hours = 24 * (date.getUTCDate() - 30) + date.getUTCHours();
  const text = /^1899-12-3/.test(iso) ? String(hours).padStart(2, '0') + iso.slice(13) : iso;
  return text.replace(/T00:00:00.*|(:00)?\.000Z/, '').replace('T', ' ');
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return dateText(new Date(Math.round(+cell / 1000) * 1000));
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  // Excel shows 15 digits, which hides the error in 0.1 + 0.2.
  return String(typeof cell === 'number' ? Number(cell.toPrecision(15)) : (cell ?? ''));
}

/** An .xlsx file as a list to import: its first sheet that holds pairs, and so is no cover. */
export async function readWorkbook(file: File): Promise<Source> {
  const isXml = (path: string) => /\.(xml|rels)$/.test(path);
  const parts: Record<string, Uint8Array> = {};
  for (const [path, blob] of await unzip(file, LIMITS.unpackedWorkbookBytes, isXml)) {
    const xml = await blob.text();
    if (areaOf(xml) > MOST_CELLS) {
      throw new Refusal(
        `${quote(file.name)} has too large a sheet. Copy the pairs and paste them here.`,
      );
    }
    parts[path] = strToU8(xml);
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
  const hasNumbers = all.some(({ data }) => data.some((row) => row.some(isNumber)));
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
