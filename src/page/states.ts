// Custom states let an element's styles see what no attribute says: elements never write to theirs.

/** With dashes, which Chrome required of every state before 125. */
type State = '--fit' | '--covering' | '--far';

const internals = new WeakMap<Element, ElementInternals>();

export const attachStates = (element: HTMLElement) =>
  internals.set(element, element.attachInternals());

/** True for a shell or a game. */
export const hasStates = (element: Element) => internals.has(element);

export const setState = (element: Element, state: State, isOn: boolean) =>
  internals.get(element)!.states?.[isOn ? 'add' : 'delete'](state);
