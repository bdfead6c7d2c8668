// The workbook's reader drops a cell that holds an error, takes a time for a date in 1900 or 1904,
// and fails on some cells that scripts write. These mend a sheet's XML before it is read.

const CELL = /<((?:\w+:)?c)(\s[^<>]*?)(?<!\/)>((?:(?!<(?:\w+:)?c\s).)*?)<\/\1>/gs;
const VALUE = /(<(?:\w+:)?v>)([^<]+)/;
const SECONDS_A_DAY = 86_400;

/** Formats that a workbook uses without listing them. */
const BUILT_IN_TIMES = { 'h:mm': [18, 19, 20, 21, 32, 33, 45, 47], '[h]:mm': [46] };

const attributeIn = (tag: string, name: string) =>
  new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];
const tagsIn = (xml: string, name: string) =>
  xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? [];

/** Each style's number format, without the words and the colour that it adds. */
export function formatsIn(styles: string): string[] {
  const formats = new Map<string | undefined, string>();
  for (const [format, ids] of Object.entries(BUILT_IN_TIMES)) {
    for (const id of ids) formats.set(String(id), format);
  }
  for (const tag of tagsIn(styles, 'numFmt')) {
    const format = attributeIn(tag, 'formatCode') ?? '';
    const codes = format.replace(/&quot;.*?&quot;|\\.|\[(?![hms]+\])[^\]]*\]/gi, '');
    formats.set(attributeIn(tag, 'numFmtId'), codes);
  }
  const ofCells = /cellXfs\b.*cellXfs>/s.exec(styles)?.[0] ?? '';
  return tagsIn(ofCells, 'xf').map((tag) => formats.get(attributeIn(tag, 'numFmtId')) ?? '');
}

/** A format with its hours in brackets is a duration. Any other starts again at midnight. */
function timeText(days: number, format: string): string {
  const all = Math.round(Math.abs(days) * SECONDS_A_DAY);
  const seconds = format.includes('[') ? all : all % SECONDS_A_DAY;
  const hours = String(Math.floor(seconds / 3600)).padStart(2, '0');
  const rest = new Date(1000 * seconds)
    .toISOString()
    .slice(13, 19)
    .replace(/(?<=\d):00$/, '');
  return (days < 0 ? '-' : '') + hours + rest;
}

export const withTimesAsText = (sheet: string, formats: string[]) =>
  sheet.replace(CELL, (cell, name: string, attributes: string, content: string) => {
    const format = formats[Number(attributeIn(attributes, 's'))] ?? '';
    const isTime = /[hs]|\[m/i.test(format) && !/[dy]/i.test(format);
    if (!isTime || (attributeIn(attributes, 't') ?? 'n') !== 'n' || !VALUE.test(content))
      return cell;
    const text = content.replace(VALUE, (_, start, days) => start + timeText(Number(days), format));
    return `<${name}${attributes.replace(' t="n"', '')} t="str">${text}</${name}>`;
  });

/** Errors, and dates and times that are written out. */
export const withOddTypesAsText = (sheet: string) =>
  sheet.replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)"[de]"/g, '$1"str"');

const lettersOf = (column: number): string =>
  (column > 26 ? lettersOf(Math.floor((column - 1) / 26)) : '') +
  String.fromCharCode(65 + ((column - 1) % 26));

/** 1 for "A". */
export const columnOf = (letters: string) =>
  [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);

/** A row or cell with no address follows the one before it. */
export function withAddresses(sheet: string): string {
  let [row, column] = [0, 0];
  return sheet.replace(/(<(?:\w+:)?(row|c))(?=[\s/>])([^<>]*)/g, (tag, start, name, rest) => {
    const given = attributeIn(rest, 'r');
    if (name === 'row') [row, column] = [given ? Number(given) : row + 1, 0];
    else column = given ? columnOf(given.replace(/\d+$/, '')) : column + 1;
    return given ? tag : `${start} r="${name === 'row' ? '' : lettersOf(column)}${row}"${rest}`;
  });
}
