import { hasStates, setState } from './states.js';

/** For each element that fills its box, the games, itself or inside it, that ask for that. */
const askedBy = new WeakMap<Element, Set<Element>>();

/** Has a game and the shells right around it fill their box. Returns the way to undo that. */
export function fillBox(game: Element) {
  const chain: Element[] = [];
  for (let node: Element | null = game; node && hasStates(node); node = node.parentElement) {
    chain.push(node);
  }
  const ask = (method: 'add' | 'delete') => {
    for (const element of chain) {
      const games = askedBy.get(element) ?? new Set();
      games[method](game);
      askedBy.set(element, games);
      setState(element, '--fit', games.size > 0);
    }
  };
  ask('add');
  return () => ask('delete');
}
