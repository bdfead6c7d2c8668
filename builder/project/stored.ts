// A project as JSON, with its local files named and kept elsewhere. Anyone may have written one.
import { readSettings, writeSettings } from './settings.ts';
import { checkRowCount, LIMITS } from './limits.ts';
import { isLocal } from './media.ts';
import { dayFields } from './schedule.ts';
import type { Face, LocalFile, Medium, Project, Row } from './types.ts';

type FileFinder = (name: string) => LocalFile | undefined;

const writeMedium = (medium?: Medium) => (isLocal(medium) ? { file: medium.name } : medium);

/** A card of text alone is a string, which keeps links short. */
function writeFace({ text, picture, audio, soundOnly, wants, isBlank }: Face) {
  if (picture === undefined && audio === undefined && !wants) return text;
  return {
    text,
    picture: writeMedium(picture),
    audio: writeMedium(audio),
    soundOnly,
    wants,
    isBlank,
  };
}

const writeRows = (rows: Row[]) =>
  rows.map(({ faces, note, doubt = '', date = '', heading = '' }) => {
    const rest = [note, doubt, date, heading];
    return [...faces.map(writeFace), ...rest.slice(0, rest.findLastIndex(Boolean) + 1)];
  });

export const writeProject = ({ rows, settings, cardBack }: Project) => ({
  settings: writeSettings(settings),
  rows: writeRows(rows),
  cardBack: writeMedium(cardBack),
});

export const fieldsOf = (value: unknown) => Object(value) as Record<string, unknown>;
export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown) => (typeof value === 'string' ? value : '');

function readMedium(value: unknown, find: FileFinder): Medium | undefined {
  return typeof value === 'string' ? value : find(textOf(fieldsOf(value).file));
}

function readFace(value: unknown, find: FileFinder): Face {
  if (typeof value === 'string') return { text: value };
  const given = fieldsOf(value);
  const face: Face = { text: textOf(given.text) };
  for (const kind of ['picture', 'audio'] as const) {
    const medium = readMedium(given[kind], find);
    const wanted = textOf(fieldsOf(given[kind]).file) || textOf(fieldsOf(given.wants)[kind]);
    if (medium !== undefined) face[kind] = medium;
    else if (wanted) face.wants = { ...face.wants, [kind]: wanted.slice(0, LIMITS.lineLength) };
  }
  if (given.isBlank && face.picture) face.isBlank = true;
  return given.soundOnly ? { ...face, soundOnly: true } : face;
}

/** A file that `find` does not have becomes one that its card asks for. */
export function readProject(value: unknown, find: FileFinder = () => undefined): Project {
  const { settings, rows, cardBack } = fieldsOf(value);
  checkRowCount(itemsOf(rows).length);
  return {
    settings: readSettings(textOf(settings)),
    rows: itemsOf(rows)
      .map(itemsOf)
      .map(([front, back, note, doubt, date, heading]) => ({
        faces: [readFace(front, find), readFace(back, find)],
        note: textOf(note),
        ...(textOf(doubt) && { doubt: textOf(doubt) }),
        ...dayFields({ date: textOf(date), heading: textOf(heading) }),
      })),
    cardBack: readMedium(cardBack, find),
  };
}
