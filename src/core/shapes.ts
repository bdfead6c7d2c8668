/** In the order in which Memory Match's boards take them. */
export const CARD_SHAPES = [
  'circle',
  'square',
  'triangle',
  'star',
  'heart',
  'diamond',
  'hexagon',
  'pentagon',
  'cross',
  'arrow',
  'moon',
  'sun',
  'lightning',
  'cloud',
  'flower',
  'bell',
  'note',
  'crown',
] as const;

export type Shape = (typeof CARD_SHAPES)[number];
