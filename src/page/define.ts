import type { GameDefinition } from '../core/definition.js';

// Symbol.for, because a bundle that holds the kit can share a page with a script.
const GAMES = Symbol.for('memory-games.games');
const page = globalThis as { [GAMES]?: Map<string, GameDefinition> };

/** The games that `defineGame` has made known, by tag. */
export const definedGames = () => (page[GAMES] ??= new Map<string, GameDefinition>());

/** The first copy of the code to arrive owns a tag. Does nothing where there is no DOM. */
export function define(tag: string, element: CustomElementConstructor) {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  customElements.define(tag, element);
}
