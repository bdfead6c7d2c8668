// memory-games/kit: all that a game needs.
export * from './kit-rules.js';

// The element
export { defineGame } from './ui/define-game.js';
export { GameElement } from './ui/game-element.js';
export type { Menu, Phrase, Result, Screen, View } from './ui/screen.js';
export type { Move } from './run/reducer-controller.js';
export { today } from './run/seed.js';
export type { GameRecords } from './storage/game-records.js';
export type { Clock } from './run/clock.js';
export type { Cue } from './ui/sound/sounds.js';
export type { Catalog, Translator } from './languages/messages.js';
export type { JsxProps } from './ui/jsx.js';
export { isConfirmKey, type KeyHandler } from './ui/input/input.js';

// What the page has said, and what it should be told
export { givenOptions } from './page/attributes.js';
export { warnOnce } from './page/dom.js';
export { copy } from './features/share/share.js';

// Drawing
export { cellButton, cellName, renderBoard, type Cell } from './ui/board/board.js';
export { filledDrawing, icon, lineDrawing, shape } from './ui/icons.js';
export {
  button,
  iconButton,
  inlineStyle,
  selectable,
  stat,
  text,
  toggle,
  untimedSwitch,
} from './ui/widgets.js';
