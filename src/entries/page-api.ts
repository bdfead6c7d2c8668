// The global `MemoryGames`.
import type { Language } from '../languages/messages.js';
import type * as Core from './core.js';
import { findCore, shared, withCore } from './parts.js';

interface Functions extends Pick<typeof Core, 'mount' | 'clearRecords'> {
  /** Only a language file gives `dir`, and goes beneath what the page itself has said. */
  addLocale(lang: string, messages: Language['messages'], dir?: Language['dir']): void;
}

const page = window as { MemoryGames?: Partial<Functions> & { version: string } };

/** Has one of the global's functions do this too. */
export function extendApi<Name extends keyof Functions>(name: Name, own: Functions[Name]) {
  const functions = [own, page.MemoryGames![name]] as ((...values: unknown[]) => void)[];
  page.MemoryGames![name] = (...values: unknown[]) => functions.forEach((it) => it?.(...values));
}

/** Makes the global, or joins the one that another version has made. */
export function publishApi() {
  if (shared.hasApi) return;
  shared.hasApi = true;
  // Asks for `mount`, because an element with this id is a global too.
  if (!page.MemoryGames?.mount) page.MemoryGames = { version: BUILT.version };
  const { version } = page.MemoryGames;
  if (version !== BUILT.version) {
    console.warn(`memory-games: This page loads both ${version} and ${BUILT.version}. Keep one.`);
  }

  extendApi('mount', (root) => findCore()?.mount(root));
  extendApi('addLocale', (lang, messages, dir) =>
    withCore((core) =>
      dir ? core.addLanguage({ lang, dir, messages }) : core.addLocale(lang, messages),
    ),
  );
  extendApi('clearRecords', () => findCore()?.clearRecords());
  // Language files that arrived first wait for this.
  dispatchEvent(new CustomEvent('memory-games-ready'));
}
