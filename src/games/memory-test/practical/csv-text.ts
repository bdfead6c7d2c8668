export type CsvRow = Record<string, string | number | null>;

export interface CsvFile {
  name: string;
  content: string;
}

/** A spreadsheet would run a text that starts like this, unless an apostrophe comes first. */
const FORMULA = /^[=+\-@\t\r]/;
const NEEDS_QUOTES = /[",;\t\r\n]/;

function field(value: CsvRow[string] | undefined) {
  if (typeof value !== 'string') return value ?? '';
  const text = FORMULA.test(value) ? `'${value}` : value;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The columns are the first row's. */
export function csvText(rows: CsvRow[]) {
  const columns = Object.keys(rows[0]!);
  const lines = [columns, ...rows.map((row) => columns.map((column) => field(row[column])))];
  const text = `${lines.join('\r\n')}\r\n`;
  // Excel reads UTF-8 only after a byte order mark, which R takes for a part of the first column.
  return /[\u0080-\uffff]/.test(text) ? `\ufeff${text}` : text;
}
