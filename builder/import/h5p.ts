// H5P's Memory Game: a zip with its cards in content/content.json, and their media beside that.
import { baseName, extensionOf } from '../project/file-names.ts';
import { checkRowCount, LIMITS, Refusal } from '../project/limits.ts';
import { fieldsOf, itemsOf, textOf } from '../project/stored.ts';
import type { Face, LocalFile, Medium, MediumKind, Row } from '../project/types.ts';
import { quote } from '../wording.ts';
import { plainText } from './list/markup.ts';
import { prepareMedium, type OnProgress } from './prepare-media.ts';
import { unzip } from './zip.ts';

export interface H5pGame {
  rows: Row[];
  title: string;
  colour: string;
  cardBack?: Medium;
}

/** A sound is a list of files in different formats. */
const pathOf = (field: unknown) =>
  textOf(fieldsOf(Array.isArray(field) ? field[0] : field).path).replace(/#tmp$/, '');

/** Who made a picture or sound, and on what terms. "U" is a licence that nobody chose. */
function creditOf(field: unknown): string {
  const copyright = fieldsOf(fieldsOf(Array.isArray(field) ? field[0] : field).copyright);
  const part = (name: string) => plainText(textOf(copyright[name]));
  const licence = part('license') === 'U' ? '' : `${part('license')} ${part('version')}`.trim();
  const parts = [part('author'), part('year'), licence, part('source')].filter(Boolean);
  return parts.length ? [part('title') || [], parts].flat().join(', ') : '';
}

function noteOf(card: Record<string, unknown>): string {
  const credits = new Set([card.image, card.match, card.audio, card.matchAudio].map(creditOf));
  const credit = [...credits].filter(Boolean).join('; ');
  const description = plainText(textOf(card.description));
  return description && credit ? `${description} (${credit})` : description || credit;
}

/** `rename` gives each file a name that is free in the project. */
export async function readH5p(
  file: File,
  rename: (file: LocalFile) => LocalFile,
  onProgress: OnProgress,
): Promise<H5pGame> {
  const isWanted = (path: string) => path === 'h5p.json' || path.startsWith('content/');
  const entries = await unzip(file, LIMITS.packageBytes, isWanted);
  const json = async (path: string) => fieldsOf(JSON.parse(await entries.get(path)!.text()));
  const about = await json('h5p.json');
  if (about.mainLibrary !== 'H5P.MemoryGame') {
    const kind = quote(textOf(about.mainLibrary));
    throw new Refusal(
      `${quote(file.name)} holds ${kind}, and only H5P’s Memory Game is read. Paste its words here.`,
    );
  }
  const content = await json('content/content.json');
  // In version 1.0 a card is its picture, and nothing more.
  const cards = itemsOf(content.cards)
    .map(fieldsOf)
    .map((card) => (card.path ? { image: card } : card));
  const look = fieldsOf(content.lookNFeel);
  checkRowCount(cards.length);

  const fields = cards.flatMap((card) => [card.image, card.audio, card.match, card.matchAudio]);
  const paths = [...new Set([...fields, look.cardBack].map(pathOf))];
  const media = new Map<string, Medium>();
  for (const [done, path] of paths.entries()) {
    onProgress(done, paths.length);
    const blob = entries.get(`content/${path}`);
    if (/^https?:\/\//i.test(path)) media.set(path, path);
    else if (path && blob) {
      const type = extensionOf(path) === 'svg' ? 'image/svg+xml' : '';
      media.set(
        path,
        rename((await prepareMedium(new File([blob], baseName(path), { type }))).file),
      );
    }
  }

  function toFace(alt: unknown, given: Record<MediumKind, unknown>): Face | undefined {
    const face: Face = { text: plainText(textOf(alt)) };
    for (const kind of ['picture', 'audio'] as const) {
      const path = pathOf(given[kind]);
      if (media.has(path)) face[kind] = media.get(path);
      else if (path) face.wants = { ...face.wants, [kind]: baseName(path) };
    }
    if (face.audio && !pathOf(given.picture)) face.soundOnly = true;
    return face.picture || face.audio || face.wants ? face : undefined;
  }

  const rows = cards.map((card): Row => {
    const own = toFace(card.imageAlt, { picture: card.image, audio: card.audio });
    const front = own ?? { text: plainText(textOf(card.imageAlt)) };
    const match = toFace(card.matchAlt, { picture: card.match, audio: card.matchAudio });
    return { faces: [front, match ?? front], note: noteOf(card) };
  });
  return {
    rows,
    title: plainText(textOf(about.title)),
    colour: textOf(look.themeColor),
    cardBack: media.get(pathOf(look.cardBack)),
  };
}
