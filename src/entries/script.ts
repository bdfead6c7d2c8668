// dist/memory-games.min.js
import '../index.js';
import { code } from './code.js';
import { findApi, publishApi } from './page-api.js';

/** The package's version, which the build fills in. */
declare const VERSION: string;

// The first copy of the code owns the page, and a later one only mounts.
const earlier = findApi();
if (!earlier) publishApi({ version: VERSION, ...code }, 'addLanguage');
const owner = !earlier || earlier.adopt?.(code) ? code : earlier;

owner.mount();
if (document.readyState === 'loading') {
  document.addEventListener('readystatechange', () => owner.mount(), { once: true });
}
