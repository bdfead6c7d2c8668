// What was played while storage was not allowed, each edit with the place that it is meant for.
import type { GameDefinition } from '../core/definition.js';
import { replaces, type Edit } from './edit.js';

/** Why edits wait, and where they go afterwards. */
export interface Hold {
  /** The shell that says `storage="none"`, or the page's consent. */
  gate: object;
  /** Asked only once the gate has opened, since it may open with other options. */
  destination(): { write(game: GameDefinition, edit: Edit): void };
}

export interface HeldEdit {
  hold: Hold;
  game: GameDefinition;
  namespace: string | null;
  edit: Edit;
}

let held: HeldEdit[] = [];

export const heldEdits = (matches: (one: HeldEdit) => boolean) => held.filter(matches);

export function dropHeld(matches: (one: HeldEdit) => boolean) {
  held = held.filter((one) => !matches(one));
}

export function addHeld(later: HeldEdit) {
  dropHeld((one) => one === later || (one.hold === later.hold && replaces(later.edit, one.edit)));
  held.push(later);
}

/** Sends what waited behind this gate on its way, which may be to wait behind another. */
export function release(gate: object) {
  const freed = heldEdits(({ hold }) => hold.gate === gate);
  dropHeld(({ hold }) => hold.gate === gate);
  for (const { hold, game, edit } of freed) hold.destination().write(game, edit);
}
