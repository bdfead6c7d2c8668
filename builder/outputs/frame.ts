// Styles that hold a game's place until its script arrives. They restate the frame's size.

/** A height that follows the width: `percent` of it, and `pixels` more. */
export interface Height {
  percent: number;
  pixels: number;
}

const MAX_WIDTH = 480;
const MIN_WIDTH = 288;
const HEIGHT_PER_WIDTH = 0.7;
const CONTROLS_EM = 20.25;
/** The columns of common phones, between the least and the greatest. */
const MEASURED_WIDTHS = [MIN_WIDTH, 328, 343, 380, MAX_WIDTH];

const usualHeight = (width: string) => `${HEIGHT_PER_WIDTH}*${width} + ${CONTROLS_EM}em`;
const usualHeightAt = (width: number) => HEIGHT_PER_WIDTH * width + CONTROLS_EM * 16;
const atLeast = (usual: string, measured?: string) =>
  measured ? `max(${usual},${measured})` : `calc(${usual})`;

// A percentage in padding is a share of the width.
export const heightAsPadding = ({ percent, pixels }: Height) => `${percent}% + ${pixels}px`;

export const spacerStyle = (height?: Height) =>
  'display:block;grid-area:1/1;font-size:medium;padding-top:' +
  atLeast(usualHeight(`max(${MIN_WIDTH}px,100%)`), height && heightAsPadding(height));

export const FRAME_STYLES = {
  wrapper: `display:grid;grid-template-columns:minmax(0,var(--game-max-width,${MAX_WIDTH}px));justify-content:center`,
  spacer: spacerStyle(),
  content: 'grid-area:1/1;min-width:0',
  deck: 'max-height:360px;overflow:auto',
  /** In the deck's table, whose rows would move as each one arrives. */
  picture: 'width:96px;height:96px;object-fit:contain',
  /** The page's colour for links may not show on the game's background. */
  link: 'color:inherit;text-decoration:underline',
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
  const usual = usualHeight(`clamp(${MIN_WIDTH}px,100vw,${MAX_WIDTH}px)`);
  const narrowest = Math.floor(usualHeightAt(MIN_WIDTH));
  return `font-size:medium;min-height:${narrowest}px;min-height:${atLeast(usual, measured)}`;
}

/** With `fit`: the box's height, or else the one that the game takes in a box that gives none. */
export const FILLING_STYLE =
  'height:100%;font-size:medium;contain:size;contain-intrinsic-block-size:' +
  atLeast(usualHeight(`clamp(${MIN_WIDTH}px,100vw,${MAX_WIDTH}px)`));

/** A height that covers the game's at each width; undefined where the usual one does. */
export function coveringHeight(heightAt: (width: number) => number): Height | undefined {
  const samples = MEASURED_WIDTHS.map((width) => ({ width, height: heightAt(width) }));
  const tall = samples.filter(({ width, height }) => height - usualHeightAt(width) >= 1);
  if (!tall.length) return undefined;
  const rise = samples.at(-1)!.height - samples[0]!.height;
  const percent = Math.round((100 * rise) / (MAX_WIDTH - MIN_WIDTH));
  const rests = tall.map(({ width, height }) => height - (percent * width) / 100);
  return { percent, pixels: Math.ceil(Math.max(...rests)) };
}
