// Drawing a photo anew turns it upright, and leaves behind where and when it was taken.
import { fromBase64 } from '../base64.ts';
import { extensionOf, stemOf } from '../project/file-names.ts';
import { LIMITS, Refusal } from '../project/limits.ts';
import type { LocalFile } from '../project/types.ts';
import { count, quote } from '../wording.ts';
import { isBlankOn } from './blank-picture.ts';
import { checkFile } from './file-kinds.ts';

/** Twenty-four of these, in base64 and with the script, stay under 2 MB. */
const MOST_BYTES = 48_000;
const ATTEMPTS: [longestSide: number, quality: number][] = [
  [640, 0.8],
  [640, 0.62],
  [512, 0.62],
  [400, 0.6],
  [300, 0.5],
  [200, 0.5],
];
const EXTENSIONS: Record<string, string> = { 'image/jpeg': 'jpg', 'image/webp': 'webp' };

const isDrawing = ({ name, type }: File) => type === 'image/svg+xml' || extensionOf(name) === 'svg';

/** A browser shows only the first 300 by 150 units of a drawing that gives no size. */
async function checkHasSize(file: File) {
  const root = new DOMParser().parseFromString(await file.text(), 'image/svg+xml').documentElement;
  const isFixed = (side: string) => /\d[a-z]*\s*$/i.test(root.getAttribute(side) ?? '');
  if (root.hasAttribute('viewBox') || (isFixed('width') && isFixed('height'))) return;
  throw new Refusal(
    `${quote(file.name)} does not say how large it is, so it would be cut. Save it with a size (a viewBox), or as PNG.`,
  );
}

/** Loading tells a picture's size without decoding its pixels. */
async function load(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  const isLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = URL.createObjectURL(file);
  });
  if (isLoaded) return image;
  URL.revokeObjectURL(image.src);
  const cause = /\.hei[cf]$/i.test(file.name)
    ? 'is a HEIC photo, which this browser cannot read. Export it as JPEG, or set the iPhone’s camera to “Most Compatible”.'
    : 'is no picture that this browser can read. Save it as JPEG or PNG.';
  throw new Refusal(`${quote(file.name)} ${cause}`);
}

function draw(picture: HTMLImageElement | HTMLCanvasElement, side: number, mayGrow = false) {
  const scale = Math.min(mayGrow ? Infinity : 1, side / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(picture.width * scale) || 1;
  canvas.height = Math.round(picture.height * scale) || 1;
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function isOpaque(canvas: HTMLCanvasElement) {
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha]! < 250) return false;
  return true;
}

function compress(canvas: HTMLCanvasElement): Blob {
  // Safari writes PNG when it is asked for WebP.
  const type = isOpaque(canvas) ? 'image/jpeg' : 'image/webp';
  let blob!: Blob;
  for (const [side, quality] of ATTEMPTS) {
    // `toBlob` waits for an idle moment, which a busy or hidden tab is slow to find.
    const [, written, , base64] = draw(canvas, side).toDataURL(type, quality).split(/[:;,]/);
    blob = new Blob([fromBase64(base64!)], { type: written });
    if (blob.size <= MOST_BYTES) break;
  }
  return blob;
}

/** Throws a `Refusal` for a picture that cannot be read or is too large, before it is decoded. */
async function withPicture<Result>(file: File, use: (image: HTMLImageElement) => Result) {
  checkFile(file);
  const image = await load(file);
  try {
    if (isDrawing(file)) await checkHasSize(file);
    if (image.width * image.height <= LIMITS.photoPixels) return use(image);
    const limit = `${count(LIMITS.photoPixels / 1e6)} megapixels`;
    throw new Refusal(`${quote(file.name)} is over ${limit}. Export a smaller copy of it.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export const checkPhoto = (file: File) => withPicture(file, () => {});

export const preparePhoto = (file: File) =>
  withPicture(file, (image): { file: LocalFile; isBlank: boolean } => {
    const canvas = draw(image, ATTEMPTS[0]![0], isDrawing(file));
    const blob = compress(canvas);
    const name = `${stemOf(file.name)}.${EXTENSIONS[blob.type] ?? 'png'}`;
    // A card's picture lies on white in any theme.
    return { file: { name, blob }, isBlank: isBlankOn('#fff', canvas) };
  });
