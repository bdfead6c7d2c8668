// What a file is, and whether it is taken, from its name and size alone.
import { extensionOf } from '../project/file-names.ts';
import { LIMITS, megabytes, Refusal } from '../project/limits.ts';
import { quote } from '../wording.ts';
import { IS_VIDEO, mayBeVideo, SOUND_TYPES } from './sound.ts';

type FileKind = 'picture' | 'audio' | 'text' | 'workbook' | 'h5p';

const KINDS: Record<Exclude<FileKind, 'text'>, string[]> = {
  picture: 'jpg jpeg jfif png gif webp avif svg bmp heic heif tif tiff'.split(' '),
  audio: Object.keys(SOUND_TYPES),
  workbook: ['xlsx', 'xlsm'],
  h5p: ['h5p'],
};

const SIZES: Record<FileKind, [limit: number, wayOut: string]> = {
  picture: [LIMITS.photoBytes, 'Export a smaller copy of it.'],
  audio: [LIMITS.soundBytes, 'Shorten it, or save it as MP3.'],
  text: [LIMITS.textBytes, 'Keep only the rows that you need.'],
  workbook: [LIMITS.workbookBytes, 'Copy its cells and paste them here.'],
  h5p: [LIMITS.packageBytes, 'Add its pictures and sounds as files instead.'],
};

const NOT_READ: [extensions: string, cause: string][] = [
  [
    'ods xls xlsb numbers',
    'is a workbook that the builder cannot read. Paste its cells here, or save it as .xlsx or CSV.',
  ],
  ['apkg colpkg', 'is an Anki package. In Anki, export “Notes in Plain Text” instead.'],
  ['doc docx odt pages rtf pdf ppt pptx xml', 'is a document. Copy its words and paste them here.'],
  [
    'json',
    'is a program’s data. For an H5P game, add the whole .h5p file; else paste its words here.',
  ],
  ['zip 7z rar gz', 'is an archive. Unpack it, then add the files in it.'],
  ['mov m4v avi mkv', IS_VIDEO],
  [
    'wma aif aiff amr caf 3gp mid',
    'is a kind of sound that browsers do not all play. Save it as MP3.',
  ],
  ['dng cr2 cr3 nef arw psd', 'is a picture that browsers cannot read. Export it as JPEG.'],
];

export function kindOf({ name, type }: File): FileKind {
  const named = Object.entries(KINDS).find(([, all]) => all.includes(extensionOf(name)));
  return (named?.[0] as FileKind | undefined) ?? (type.startsWith('image/') ? 'picture' : 'text');
}

export const isMedium = (file: File) => ['picture', 'audio'].includes(kindOf(file));

const SYSTEM_FILE = /^(\._|\.(trashed|pending)-|~\$|(thumbs\.db|desktop\.ini)$)/i;

/** What a computer leaves in a folder. A picture such as ".com.png" is the author's own. */
export const isClutter = (file: File) =>
  SYSTEM_FILE.test(file.name) ||
  (file.name.startsWith('.') && kindOf(file) === 'text' && !/\.(csv|tsv|txt)$/i.test(file.name));

/** Throws a `Refusal` for a file of a kind that is not read, or past its limit. */
export function checkFile(file: File) {
  const [limit, wayOut] = SIZES[kindOf(file)];
  const unread = NOT_READ.find(([all]) => all.split(' ').includes(extensionOf(file.name)));
  const tooLarge = `is ${mayBeVideo(file) ? 'a video, or a sound of ' : ''}over ${megabytes(limit)}. ${wayOut}`;
  const cause = unread?.[1] ?? (file.size > limit && tooLarge);
  if (cause || !file.size) throw new Refusal(`${quote(file.name)} ${cause || 'is empty.'}`);
}
