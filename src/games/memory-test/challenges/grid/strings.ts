export const strings = {
  'test.grid': 'Visual Grid',
  'test.grid.about': 'Watch the squares light up, then choose the same ones.',
  'test.grid.keys': 'Choose the squares that were lit. Arrows move, Enter or Space chooses.',
  'test.squares': { one: 'square', other: 'squares' },
  'test.choose': 'Choose the squares.',
  'test.chooseFirst': 'Choose at least one square first.',
  'test.chosen': '{n} of {total} chosen.',
  'test.lit': 'lit',
};
