// Cells that hold HTML, as Anki and H5P write them.
import { decodeHTML } from 'entities';
import { lowered, raised } from '../../../src/decks/formula.ts';
import type { Face, MediumKind } from '../../project/types.ts';
import { tidyCell } from './lines.ts';

const TAG = /<\/?[a-z][^<>]*>/gi;
const BREAKS_WORDS = /^<\/?(br|p|div|li|hr|tr|td|h\d)\b/i;
const NOT_CONTENT = /<(style|script|rt)\b[^<>]*>[^<]*<\/\1>/gi;
/** In an export of cards, each back repeats its front above this. */
const ANSWER_RULE = /<hr id="?answer"?\s*\/?>/i;
const PICTURE = /<img\b[^<>]*>/gi;
const SOUND = /\[sound:([^[\]]+)\]/g;
/** Tags that no author would put on a card, as one might "<b>". */
const SURELY_HTML = /<\/[a-z]+\d?>|<br ?\/?>|<img\s|&nbsp;|\S&#?\w+;/i;
const SHIFTED = /^<su([pb])\b|vertical-align: ?su([pb])/i;
const DEEPEST = 10;
const FILE_NAME = /^[^/\\<>]{1,200}\.(?:(png|jpe?g|gif|webp|avif|svg)|mp3|m4a|wav|ogg)$/i;

export const hasSound = (cell: string) => cell.search(SOUND) >= 0;
export const hasMarkup = (cell: string) => cell.search(TAG) >= 0 || /&#?\w+;/.test(cell);
export const looksLikeHtml = (cell: string) => SURELY_HTML.test(cell);

/** What HTML says, with its powers and indexes as a page's own deck has them. */
export function plainText(html: string): string {
  const open = [{ name: '', shift: '', text: '' }];
  const close = () => {
    const { shift, text } = open.pop()!;
    open.at(-1)!.text += shift === 'p' ? raised(text) : shift === 'b' ? lowered(text) : text;
  };
  html
    .replace(NOT_CONTENT, '')
    .split(/(<\/?[a-z][^<>]*>)/i)
    .forEach((piece, at) => {
      const [, slash, name = ''] = (at % 2 && /^<(\/?)(\w+)/.exec(piece.toLowerCase())) || [];
      if (!name) open.at(-1)!.text += decodeHTML(piece);
      else if (BREAKS_WORDS.test(piece)) open.at(-1)!.text += ' ';
      else if (slash && name === open.at(-1)!.name) close();
      else if (!slash && /^(su[pb]|span)$/.test(name) && open.length < DEEPEST) {
        const [, ofTag, ofStyle = ''] = SHIFTED.exec(piece.toLowerCase()) ?? [];
        open.push({ name, shift: ofTag ?? ofStyle, text: '' });
      }
    });
  while (open.length > 1) close();
  return tidyCell(open[0]!.text);
}

function attribute(tag: string, name: string): string {
  const found = new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i').exec(tag);
  return decodeHTML(found?.[1] ?? found?.[2] ?? found?.[3] ?? '');
}

/** Anki names its media by file name alone, so the card asks for the file. */
export function withMedium(face: Face, kind: MediumKind, name = ''): Face {
  if (/^https?:\/\//i.test(name)) return { ...face, [kind]: name };
  return name ? { ...face, wants: { ...face.wants, [kind]: name } } : face;
}

/** The card, and whether the cell has more pictures or sounds than a card can take. */
export function readMarkup(cell: string, isHtml: boolean): { face: Face; hasMore: boolean } {
  const own = cell.split(ANSWER_RULE).at(-1)!;
  const pictures = (isHtml && own.match(PICTURE)) || [];
  const sounds = [...own.matchAll(SOUND)];
  const words = (isHtml ? plainText : tidyCell)(own.replace(SOUND, ' '));
  const [picture = ''] = pictures;
  const face = withMedium(
    { text: words || attribute(picture, 'alt') },
    'picture',
    attribute(picture, 'src'),
  );
  return {
    face: withMedium(face, 'audio', sounds[0] && decodeHTML(sounds[0][1]!)),
    hasMore: pictures.length > 1 || sounds.length > 1,
  };
}

/** The picture or sound, where a cell holds nothing but the name of a file that is not here. */
export function fileNamedIn(cell: string): { kind: MediumKind; name: string } | undefined {
  const bare = FILE_NAME.exec(cell);
  if (bare) return { kind: bare[1] ? 'picture' : 'audio', name: cell };
  if (!/^(<|\[sound:)/.test(cell)) return undefined;
  const { wants = {} } = readMarkup(cell, true).face;
  const [kind, name] = Object.entries(wants)[0] ?? [];
  return name && !plainText(cell.replace(SOUND, ''))
    ? { kind: kind as MediumKind, name }
    : undefined;
}
