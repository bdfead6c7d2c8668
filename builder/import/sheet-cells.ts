// The workbook's reader drops a cell that holds an error, and takes a time for a date in 1900 or
// 1904. These write both as text, in a sheet's XML, before it is read.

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

export const withErrorsAsText = (sheet: string) =>
  sheet.replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)"e"/g, '$1"str"');
