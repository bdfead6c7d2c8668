// The half of the kit that needs no DOM. The built-in games' rules and definitions import it alone,
// so that `replay` and the forms can load them without the rest.

// The contract
export { duration, isPlaying, newRun } from './core/game.js';
export type {
  Category,
  Deal,
  Pace,
  Report,
  Rules,
  Run,
  Setup,
  Stamped,
  Stars,
} from './core/game.js';
export type { EventSource } from './run/events.js';
export { differencesOf, isStandard, type HistoryRow } from './storage/bests.js';

// Options
export { DAILY, gameOptions, paceOptions, type GameDefinition } from './core/definition.js';
export { anyText, choice, flag, list, optionalChoice, wholeNumber } from './core/options.js';
export type { Option, OptionValues } from './core/options.js';

// Deals and boards
export { dayOf } from './core/days.js';
export { createRandom, hash, shuffle, type Random } from './core/random.js';
export { clamp, fold, isIndex, range } from './core/list.js';
export { createGrid, squareGrid, step, type Direction, type Grid } from './core/grid.js';
export { SHAPE_NAMES, type Shape } from './ui/shape-names.js';
