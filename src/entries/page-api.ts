// What the single script and the loader agree on, so that they can share a page in either order.
import type { addLanguage, addLocale } from '../languages/messages.js';
import type { mount } from '../shell/mount.js';

/** The functions of the copy of the code that serves the page. */
export interface Code {
  mount: typeof mount;
  addLocale: typeof addLocale;
  /** Missing from older copies. */
  clearRecords?(): void;
  /** Not public, and so missing from older copies. */
  addLanguage?: typeof addLanguage;
}

export interface PageApi extends Code {
  version: string;
  /** Only the loader's. Offers it the code that it stands in for; false where it has that already. */
  adopt?(code: Code): boolean;
}

export const page = window as { MemoryGames?: PageApi };

/** Asks for `mount`, because an element with this id is a global too. */
export const findApi = () => (page.MemoryGames?.mount ? page.MemoryGames : undefined);

/** Makes `api` the global, on which pages see only its public members. */
export function publishApi(api: PageApi, unlisted: 'addLanguage' | 'adopt') {
  page.MemoryGames = Object.defineProperty(api, unlisted, { enumerable: false });
  // Language files that arrived first wait for this.
  dispatchEvent(new CustomEvent('memory-games-ready'));
}
