export const MIN_WIDTH = 288;
const HEIGHT_PER_WIDTH = 0.7;
const CONTROLS_EM = 20.25;

/** A frame's height at a width, as CSS. Snippets and the loader reserve exactly this much. */
export const frameHeight = (width: string) =>
  `calc(${HEIGHT_PER_WIDTH}*max(${MIN_WIDTH}px,${width}) + ${CONTROLS_EM}em)`;

/** The same, at the usual size of text. */
export const frameHeightInPixels = (width: number) =>
  HEIGHT_PER_WIDTH * Math.max(MIN_WIDTH, width) + CONTROLS_EM * 16;
