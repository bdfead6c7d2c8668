/** A small deck of unlike pairs. */
export const PAIRS = [
  ['dog', 'perro'],
  ['cat', 'gato'],
  ['owl', 'búho'],
];

export const TWO_PAIRS = PAIRS.slice(0, 2);

/** A game's `deck` child, as a definition list. */
export const deckOf = (pairs) =>
  `<dl slot="deck">${pairs.map(([first, second]) => `<dt>${first}<dd>${second}`).join('')}</dl>`;
