import type { Run } from '../core/game.js';
import { declareOptions } from '../page/attributes.js';
import { define, definedGames } from '../page/define.js';
import type { Game, GameElement } from './game-element.js';

/**
 * Makes a game known to the page. Its element gets an attribute and a property for each option, and
 * the div form, the shell and `clearRecords()` work for it.
 */
export function defineGame<State extends Run, Action, Key extends string>(
  element: new () => GameElement<State, Action, Key>,
  game: Game<State, Action, Key>,
) {
  const definition = game.rules.game;
  declareOptions(
    Object.assign(element as unknown as typeof GameElement, { game }),
    definition.options,
  );
  if (!definedGames().has(definition.tag)) definedGames().set(definition.tag, definition);
  define(definition.tag, element);
}
