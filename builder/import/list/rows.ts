import type { Face, MediumKind, Row } from '../../project/types.ts';
import { quote } from '../../wording.ts';
import { readFace } from './faces.ts';
import type { FileSettings } from './file-settings.ts';
import {
  fileNamedIn,
  hasMarkup,
  hasSound,
  looksLikeHtml,
  readMarkup,
  withMedium,
} from './markup.ts';
import { nameLines, type Steps } from './steps.ts';
import type { Line } from './types.ts';

/** What Anki turns into something else as it shows a card. */
const ANKI_CODES: [RegExp, string][] = [
  [/\{\{c\d+::/, 'is an Anki cloze note, whose codes would show on the card'],
  [
    /\\[([].*\\[)\]]|\[(latex|\$\$?)\]|<(anki-mathjax|math)\b/i,
    'has a formula in code. Type it out',
  ],
  [/\[anki:tts\b/i, 'has Anki’s code for speech, which would show on the card'],
];
const SPREADSHEET_ERROR = /^#(N\/A|NAME\?|(DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)!)$/;

/** What each column is for. -1 where there is none. */
export interface Layout {
  columns: [number, number];
  noteColumn: number;
  altColumn: number;
  /** How many cells a line usually has. */
  width: number;
}

/** HTML is read where the file says that it is HTML. Anywhere else, the user is asked. */
function offerMarkup(lines: Line[], used: number[], file: FileSettings, steps: Steps) {
  const having = (test: (cell: string) => boolean) =>
    lines.filter(({ cells }) => used.some((column) => test(cells[column] ?? '')));
  const tagged = file.isHtml === undefined ? having(looksLikeHtml) : [];
  const doubt = tagged.length ? `There are HTML tags on ${nameLines(tagged)}.` : undefined;
  const isHtml =
    having(hasMarkup).length > 0 &&
    steps.offer('markup', 'Read the tags as formatting', !!file.isHtml, doubt);
  return { isHtml, tagged: new Set(steps.answers.markup === undefined ? tagged : []) };
}

/** A column of files that are not here can join the cards, which then ask for them. */
function offerFiles(kind: MediumKind, lines: Line[], layout: Layout, steps: Steps): number {
  for (let column = 0; column < layout.width; column++) {
    const named = fileNamedIn(lines.find(({ cells }) => cells[column])?.cells[column] ?? '');
    if (named?.kind !== kind || layout.columns.includes(column)) continue;
    const files = kind === 'audio' ? 'sounds' : 'pictures';
    const label = `Add the ${files} that column ${column + 1} names, such as ${quote(named.name)}`;
    return steps.offer(`${kind}-column`, label, false) ? column : -1;
  }
  return -1;
}

function doubtAbout(cells: string[]): string | undefined {
  const error = cells.find((cell) => SPREADSHEET_ERROR.test(cell));
  if (error) return `has ${quote(error)}, which a spreadsheet writes where a formula fails`;
  return ANKI_CODES.find(([code]) => cells.some((cell) => code.test(cell.slice(0, 1000))))?.[1];
}

export function toRows(lines: Line[], layout: Layout, file: FileSettings, steps: Steps): Row[] {
  const { columns, noteColumn, altColumn, width } = layout;
  const used = [...columns, noteColumn];
  const usedIn = ({ cells }: Line) => used.map((column) => cells[column] ?? '');

  const { isHtml, tagged } = offerMarkup(lines, used, file, steps);
  const address = lines
    .flatMap(usedIn)
    .find((cell) => hasSound(cell) || readFace(cell).text !== cell);
  const readsAddresses =
    !!address &&
    steps.offer(
      'addresses',
      `Make pictures or sounds of addresses such as ${quote(address)}`,
      true,
    );
  const soundColumn = offerFiles('audio', lines, layout, steps);
  const pictureColumn = offerFiles('picture', lines, layout, steps);

  return lines.map((line) => {
    const { number, cells } = line;
    let doubt = doubtAbout(usedIn(line)) ?? line.doubt;
    if (tagged.has(line)) doubt ??= 'has HTML tags, which would show on the card';
    const faceIn = (column: number): Face => {
      const cell = cells[column] ?? '';
      const face = readsAddresses ? readFace(cell) : { text: cell };
      if (face.text !== cell) return { ...face, text: face.text || (cells[altColumn] ?? '') };
      if (!isHtml && !(readsAddresses && hasSound(cell))) return face;
      const read = readMarkup(cell, isHtml);
      if (read.hasMore) doubt = 'has several pictures or sounds on a card, which takes the first';
      return read.face;
    };
    const fileIn = (column: number) => fileNamedIn(cells[column] ?? '')?.name;
    const faces: Row['faces'] = [
      withMedium(faceIn(columns[0]), 'audio', fileIn(soundColumn)),
      withMedium(faceIn(columns[1]), 'picture', fileIn(pictureColumn)),
    ];
    const isExtra = (cell: string, column: number) =>
      cell && column >= width && ![...used, altColumn, ...file.otherColumns].includes(column);
    const extra = cells.filter(isExtra).join(', ');
    const note = [isHtml ? faceIn(noteColumn).text : cells[noteColumn], extra];
    if (extra) doubt = `has more cells than the others, so ${quote(extra)} became its note`;
    return { faces, note: note.filter(Boolean).join(', '), line: number, ...(doubt && { doubt }) };
  });
}
