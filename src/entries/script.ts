// Starts dist/memory-games.min.js and each dist/<tag>.min.js.
import type { Language } from '../languages/messages.js';
import { publishApi } from './page-api.js';
import { run, withCore, type Part } from './parts.js';

/** What the build has joined into this script. */
declare const PARTS: Record<string, Part>;
declare const LANGUAGES: Language[];

publishApi();
for (const [name, part] of Object.entries(PARTS)) run(name, part);

withCore(({ addLanguage, mount }) => {
  LANGUAGES.forEach(addLanguage);
  mount();
  if (document.readyState === 'loading') {
    document.addEventListener('readystatechange', () => mount(), { once: true });
  }
});
