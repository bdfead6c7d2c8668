export const strings = {
  'test.sequence': 'Sequence Memory',
  'test.sequence.about': 'Watch the pads light up, then repeat the pattern.',
  'test.sequence.keys': 'Repeat the pattern on the pads, or with keys 1 to 4.',
  'test.steps': { one: 'step', other: 'steps' },
  'test.mute': 'Mute',
};
