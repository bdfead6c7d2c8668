// The rules of the page's own decks. See runtime/page/later-code.ts.
export { dealDeck } from './deal-deck.js';
export { carry, progressOf } from './list.js';
