import type { EventDetails } from '../run/events.js';

/** False where a listener cancelled it, which only `game-share` allows. */
export const emit = <Type extends string>(
  from: Element,
  type: Type,
  detail: Type extends keyof EventDetails ? EventDetails[Type] : object,
) =>
  from.dispatchEvent(
    new CustomEvent(type, {
      bubbles: true,
      composed: true,
      cancelable: type === 'game-share',
      detail,
    }),
  );
