import type { ReactiveElement } from 'lit';

/** A connected shell or game. */
export interface PageElement {
  element: ReactiveElement;
  isShell?: boolean;
  /** Called when the cover, the tab's visibility, a record or a language may have changed. */
  refresh(): void;
  /** Whether Escape should raise the cover on this one's account. */
  wantsBossKey?(): boolean;
  /** Empties the `store` that the page gave it, whatever the consent. */
  clearOwnStore?(): void;
  /** Called once every one has drawn the cover's new state. */
  coverChanged(): void;
}

/** Every shell and game on the page. */
export const pageElements = new Set<PageElement>();

export function refreshPage() {
  for (const one of [...pageElements]) one.refresh();
}

/** Has every game show the records as they now stand, in its own time. */
export function updateGames() {
  for (const { element, isShell } of pageElements) if (!isShell) element.requestUpdate();
}

/** Whether a shell or game drew this node. */
export const isOurs = (node: Node) =>
  [...pageElements].some(({ element }) => element.shadowRoot === node.getRootNode());
