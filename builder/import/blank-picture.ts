// Finds a picture that cannot be seen on its ground, such as a white logo on a white card.

/** Of 255. A shade that is nearer to the ground than this is lost on a card. */
const FAINTEST = 24;
const SAMPLE_SIDE = 96;

export function isBlankOn(ground: string, picture: CanvasImageSource): boolean {
  const size = { width: SAMPLE_SIDE, height: SAMPLE_SIDE };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = ground;
  context.fillRect(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const bare = context.getImageData(0, 0, 1, 1).data;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const { data } = context.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  return data.every((shade, at) => Math.abs(shade - bare[at % 4]!) < FAINTEST);
}
