// What a first screen of shapes for one player does not need. See runtime/page/later-code.ts.
export { OwnDeck } from './deck/own-deck.js';
export { laterStrings } from './later-strings.js';
export { linesOf } from './rules/layout.js';
export { deck as deckStyles } from './styles/deck.js';
export { faces as faceStyles } from './styles/faces.js';
export { filled as filledStyles } from './styles/filled.js';
export { players as playerStyles } from './styles/players.js';
export { result as resultStyles } from './styles/result.js';
export { sides as sideStyles } from './styles/sides.js';
export { unplayable, withDeck } from './view/deck-screen.js';
export { menuItems } from './view/menu.js';
export { renderNotes } from './view/notes.js';
export { renderOwnFace } from './view/own-face.js';
export { renderPlayers } from './view/players.js';
export { renderWin } from './view/result.js';
export { gridInRoom } from './view/room.js';
