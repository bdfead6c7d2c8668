export const strings = {
  'test.number-span': 'Number Span',
  'test.number-span.about': 'Watch the digits, then type them from memory.',
  'test.number-span.keys': 'Type the digits that you saw, then press Enter.',
  'test.digits': { one: 'digit', other: 'digits' },
  'test.type': 'Type the digits.',
  'test.typeBackward': 'Type the digits, last to first.',
  'test.typeFirst': 'Type your answer first.',
  'test.percentile': 'A rough estimate: you equalled or beat about {share} of people.',
};
