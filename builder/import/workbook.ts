import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { LIMITS, Refusal } from '../project/limits.ts';
import type { Source } from '../project/types.ts';
import { quote } from '../wording.ts';
import {
  columnOf,
  formatsIn,
  withAddresses,
  withOddTypesAsText,
  withTimesAsText,
} from './sheet-cells.ts';
import { unzip } from './zip.ts';

/** The reader fills in every cell between A1 and the farthest one that holds anything. */
const MOST_CELLS = 2_000_000;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const WAY_OUT = 'Copy the pairs and paste them here.';
const PAIRED_ROW = /\S\t+\S.*/g;

function areaOf(sheet: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of sheet.matchAll(FILLED_CELL)) {
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnOf(letters!))];
  }
  return rows * columns;
}

/** No cell or tag of a real sheet is this long, and the reader takes minutes over one that is. */
function isPadded(xml: string): boolean {
  for (let [at, next] = [0, 0]; next >= 0; at = next) {
    next = xml.indexOf('<', at + 1);
    if ((next < 0 ? xml.length : next) - at > LIMITS.lineLength) return true;
  }
  return false;
}

function dateText(date: Date): string {
  const iso = new Date(Math.round(+date / 1000) * 1000).toISOString();
  return iso.replace(/T00:00:00.*|(:00)?\.000Z/, '').replace('T', ' ');
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return dateText(cell);
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  // Excel shows 15 digits, which hides the error in 0.1 + 0.2.
  return String(typeof cell === 'number' ? Number(cell.toPrecision(15)) : (cell ?? '')).trim();
}

/** An .xlsx file as a list to import: its first sheet that holds pairs, and so is no cover. */
export async function readWorkbook(file: File): Promise<Source> {
  const isXml = (path: string) => /\.(xml|rels)$/.test(path);
  const entries = await unzip(file, LIMITS.unpackedWorkbookBytes, isXml);
  const formats = formatsIn((await entries.get('xl/styles.xml')?.text()) ?? '');
  const tooLarge = () => new Refusal(`${quote(file.name)} has too large a sheet. ${WAY_OUT}`);
  let hasTimes = false;
  const parts: Record<string, Uint8Array> = {};
  for (const [path, blob] of entries) {
    const written = await blob.text();
    if (isPadded(written)) throw tooLarge();
    const xml = withAddresses(written);
    if (areaOf(xml) > MOST_CELLS) throw tooLarge();
    const timed = withTimesAsText(xml, formats);
    hasTimes ||= timed !== xml;
    parts[path] = strToU8(withOddTypesAsText(timed));
  }

  const { default: readSheets } = await import('read-excel-file/universal');
  // Packed again from what was checked. With nothing to inflate, the reader starts no worker.
  const packed = new Blob([zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>]);
  const tabs = await readSheets(packed).catch(() => {
    throw new Refusal(`${quote(file.name)} could not be read. ${WAY_OUT}`);
  });
  // A tab that is only a chart has no cells.
  const all = tabs.filter(({ data }) => data);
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

/** A sheet of one column may be a typed list, whose separator is still to be found. Its numbers stay. */
export const choicesForSheet = (text: string): Source['choices'] =>
  text.match(PAIRED_ROW) ? { separator: 'tab' } : { steps: { markers: false } };
