import type { Catalog } from '../../../../kit.js';

export const strings = {
  'test.corsi': 'Corsi Blocks',
  'test.corsi.about': 'Watch the blocks light up, then press them in turn.',
  'test.corsi.keys': 'Arrows go to the nearest block, and Enter or Space presses it.',
  'test.corsi.twice': 'No block comes twice.',
  'test.blocks': { one: 'block', other: 'blocks' },
  'test.block.topLeft': 'Top left',
  'test.block.top': 'Top middle',
  'test.block.topRight': 'Top right',
  'test.block.left': 'Middle left',
  'test.block.centre': 'Centre',
  'test.block.right': 'Middle right',
  'test.block.bottomLeft': 'Bottom left',
  'test.block.bottom': 'Bottom middle',
  'test.block.bottomRight': 'Bottom right',
} satisfies Catalog;
