/** The built-in drawings. Seeded deals take them in this order. */
export const SHAPE_NAMES = [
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

export type Shape = (typeof SHAPE_NAMES)[number];
