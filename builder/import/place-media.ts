// Where a photo or sound goes: to the row that names it, or to a new one that has no match yet.
import { answerOf } from '../answers/index.ts';
import { stemOf } from '../project/file-names.ts';
import { checkRowCount } from '../project/limits.ts';
import { namer } from '../project/media.ts';
import { dayFields } from '../project/schedule.ts';
import type { Face, LocalFile, Medium, MediumKind, Project, Row } from '../project/types.ts';
import { chosenWordOf } from './file-words.ts';

/** Its day, if any, is that of its folder. */
export interface Prepared extends Pick<Row, 'date' | 'heading'> {
  kind: MediumKind;
  /** As the user named it. */
  name: string;
  file: LocalFile;
  /** A picture that cannot be seen on a card. */
  isBlank?: boolean;
}

/** Alike for a word and a file's name, which cannot hold "?" and often has "-" for a space. */
const keyOf = (text: string) =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replace(/[?¿!¡.,:'’"]/g, '')
    .trim();

/** The card with its picture or sound set, or removed. It asks for that file no longer. */
export function withMedium(face: Face, kind: MediumKind, medium?: Medium): Face {
  const wants = Object.entries(face.wants ?? {}).filter(([wanted]) => wanted !== kind);
  const next = {
    ...face,
    [kind]: medium,
    ...(kind === 'picture' && { isBlank: undefined }),
    wants: wants.length ? Object.fromEntries(wants) : undefined,
  };
  return next.picture || !next.audio ? { ...next, soundOnly: undefined } : next;
}

/** A card that has no text yet, or only the file's name, takes the file's word. */
export function withFile(face: Face, { kind, name, file, isBlank }: Prepared): Face {
  const hasOwnText = face.text && keyOf(face.text) !== keyOf(name);
  const named = hasOwnText
    ? face
    : { ...face, text: chosenWordOf(name), soundOnly: kind === 'audio' };
  return { ...withMedium(named, kind, file), ...(isBlank && { isBlank }) };
}

/** The cards that ask for the file or hold its name; else each day's first that says its word. */
function findCards(
  rows: Row[],
  keys: string[][],
  { kind, name, date }: Prepared,
): [number, number][] {
  const [whole, word] = [keyOf(name), keyOf(stemOf(name))];
  const find = (fits: (face: Face, key: string, row: Row) => boolean) =>
    rows.flatMap((row, at) =>
      row.faces.flatMap((face, side): [number, number][] =>
        (!date || row.date === date) && fits(face, keys[at]![side]!, row) ? [[at, side]] : [],
      ),
    );
  const isWanted = (wanted?: string) => !!wanted && keyOf(stemOf(wanted)) === word;
  const asking = find(
    (face, key) => !face[kind] && (key === whole || isWanted(face.wants?.[kind])),
  );
  if (asking.length || !word) return asking;

  const saying = find(
    (face, key, row) =>
      key === word && (kind === 'audio' ? !face.audio : !row.faces.some(({ picture }) => picture)),
  );
  // A recording belongs with the written word, and not with its picture.
  const written = saying.filter(([at, side]) => !rows[at]!.faces[side]!.picture);
  const cards = written.length ? written : saying;
  // A word that comes again on another day gets the file there too.
  return [...new Map(cards.reverse().map((card) => [rows[card[0]]!.date, card])).values()];
}

const byNumbers = new Intl.Collator('en', { numeric: true }).compare;

/** Day by day, and pictures first, so that "cat.mp3" finds the row that "cat.jpg" begins. */
const inOrder = (a: Prepared, b: Prepared) =>
  byNumbers(a.date ?? '', b.date ?? '') || b.kind.localeCompare(a.kind);

/** The rows with the files in them, and how many of the files joined a row that was there. */
export function placeMedia(project: Project, media: Prepared[]): { rows: Row[]; joined: number } {
  const rename = namer(project);
  const rows = [...project.rows];
  const keysOf = ({ faces }: Row) => faces.map(({ text }) => keyOf(text));
  const keys = rows.map(keysOf);
  let joined = 0;

  for (const medium of media.toSorted(inOrder)) {
    const renamed = { ...medium, file: rename(medium.file) };
    const cards = findCards(rows, keys, medium);
    for (const [at, side] of cards) {
      const row = rows[at]!;
      const faces = row.faces.with(side, withFile(row.faces[side]!, renamed));
      rows[at] = { ...row, faces: faces as Row['faces'] };
      keys[at] = keysOf(rows[at]);
    }
    if (cards.some(([at]) => at < project.rows.length)) joined++;
    if (!cards.length) {
      const card = withFile({ text: '' }, renamed);
      const isTwice = card.picture && answerOf(project.settings).cards?.photosTwice;
      rows.push({ faces: [card, isTwice ? card : { text: '' }], note: '', ...dayFields(medium) });
      keys.push([keyOf(stemOf(medium.name)), '']);
    }
  }
  checkRowCount(rows.length);
  return { rows, joined };
}
