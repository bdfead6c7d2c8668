// Styles that hold a game's place until its script arrives.
import { frameHeight, frameHeightInPixels, MIN_WIDTH } from '../../src/ui/frame/height.ts';

/** A height that follows the width: `percent` of it, and `pixels` more. */
export interface Height {
  percent: number;
  pixels: number;
}

const MAX_WIDTH = 480;
const GREATEST_WIDTH = `var(--game-max-width,${MAX_WIDTH}px)`;
/** The columns of common phones, between the least and the greatest. */
const MEASURED_WIDTHS = [MIN_WIDTH, 328, 343, 380, MAX_WIDTH];

const atLeast = (usual: string, measured?: string) =>
  measured ? `max(${usual},${measured})` : usual;

// A percentage in padding is a share of the width.
export const heightAsPadding = ({ percent, pixels }: Height) => `${percent}% + ${pixels}px`;

export const spacerStyle = (height?: Height) =>
  'display:block;grid-area:1/2;font-size:medium;padding-top:' +
  atLeast(frameHeight('100%'), height && heightAsPadding(height));

export const FRAME_STYLES = {
  /** The game's own columns. The last declaration applies where the greatest width is `none`. */
  wrapper: `display:grid;grid-template-columns:1fr minmax(0,${GREATEST_WIDTH}) 1fr;grid-auto-columns:0 1fr`,
  spacer: spacerStyle(),
  /** Across them all, since the greatest width may be set on the game itself. */
  content: 'grid-area:1/1/2/4;min-width:0',
  deck: 'max-height:360px;overflow:auto',
  /** In the deck's table, whose rows would move as each one arrives. */
  picture: 'width:96px;height:96px;object-fit:contain',
};

/** Those to write as attributes: none, where a stylesheet has them. */
export type InlineStyles = Partial<typeof FRAME_STYLES>;

/**
 * For one element with no spacer. It cannot know its own width, so it takes the window's, which is
 * never less. The first declaration is for editors that strip the second.
 */
export function leastHeightStyle(height?: Height): string {
  const ends = [MIN_WIDTH, MAX_WIDTH].map((width) => ((height?.percent ?? 0) * width) / 100);
  const measured = height && `${Math.ceil(Math.max(...ends) + height.pixels)}px`;
  const usual = frameHeight(`min(100vw,${GREATEST_WIDTH})`);
  const narrowest = Math.floor(frameHeightInPixels(MIN_WIDTH));
  return `font-size:medium;min-height:${narrowest}px;min-height:${atLeast(usual, measured)}`;
}

/** With `fit`: the box's height, or else the one that the game takes in a box that gives none. */
export const FILLING_STYLE =
  'width:100%;height:100%;font-size:medium;contain:size;contain-intrinsic-block-size:' +
  frameHeight(`min(100vw,${MAX_WIDTH}px)`);

/** A height that covers the game's at each width; undefined where the usual one does. */
export function coveringHeight(heightAt: (width: number) => number): Height | undefined {
  const samples = MEASURED_WIDTHS.map((width) => ({ width, height: heightAt(width) }));
  const tall = samples.filter(({ width, height }) => height - frameHeightInPixels(width) >= 1);
  if (!tall.length) return undefined;
  const rise = samples.at(-1)!.height - samples[0]!.height;
  const percent = Math.round((100 * rise) / (MAX_WIDTH - MIN_WIDTH));
  const rests = tall.map(({ width, height }) => height - (percent * width) / 100);
  return { percent, pixels: Math.ceil(Math.max(...rests)) };
}
