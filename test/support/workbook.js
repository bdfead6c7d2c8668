import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** By index: plain, a date, a time of day, a duration, one in minutes, and a number with a unit. */
const STYLES =
  '<numFmts><numFmt numFmtId="164" formatCode="[Red][mm]:ss"/>' +
  '<numFmt numFmtId="165" formatCode="0.0 &quot;hours&quot;"/></numFmts>' +
  `<cellXfs>${[0, 14, 21, 46, 164, 165].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>`;

function cell(value, column, row) {
  const at = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
  if (value instanceof Date) return `<c ${at} s="1"><v>${value / 86_400_000 + 25_569}</v></c>`;
  if (value.style) return `<c ${at} s="${value.style}"><v>${value.number}</v></c>`;
  if (value.error) return `<c ${at} t="e"><f>NA()</f><v>${value.error}</v></c>`;
  if (typeof value === 'number') return `<c ${at}><v>${value}</v></c>`;
  return `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
}

const rowsXml = (rows) =>
  rows
    .map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join('')}</row>`,
    )
    .join('');

/** The bytes of an .xlsx file. Each sheet is its rows of cells, their XML, or null for a chart. */
export function workbook(sheets) {
  const each = (write) =>
    Object.keys(sheets)
      .map((name, index) => write(index + 1, name))
      .join('');
  const parts = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="s${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="t" Type="${RELATIONS}/styles" Target="styles.xml"/>${each((id, name) => `<Relationship Id="s${id}" Type="${RELATIONS}/${sheets[name] ? 'work' : 'chart'}sheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}>${STYLES}</styleSheet>`,
  };
  Object.values(sheets).forEach((rows, index) => {
    const data = typeof rows === 'string' ? rows : rowsXml(rows ?? []);
    parts[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet ${MAIN}><sheetData>${data}</sheetData></worksheet>`;
  });
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}
