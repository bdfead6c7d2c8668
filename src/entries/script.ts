/// <reference types="vite/types/importMeta.d.ts" />
// dist/memory-games.min.js
import './built-in-languages.js';
import { GAMES } from '../games/definitions.js';
import { warnOfOlderCopy } from '../runtime/page/consent.js';
import { define } from '../runtime/page/define.js';
import { GameShell } from '../shell/element.js';
import { code } from './code.js';
import { findApi, publishApi } from './page-api.js';

/** The package's version, which the build fills in. */
declare const VERSION: string;

function defineElements() {
  // The shell comes first, so that no game reads storage before its shell's options apply.
  define('game-shell', GameShell);
  const modules = import.meta.glob<object>('../games/*/element.ts', { eager: true });
  for (const { tag } of GAMES) {
    const [element] = Object.values(modules[`../games/${tag}/element.ts`]!);
    define(tag, element);
  }
}

// The first copy of the code owns the page, and a later one only mounts.
const earlier = findApi();
if (!earlier) publishApi({ version: VERSION, ...code }, 'addLanguage');
const owner = !earlier || earlier.adopt?.(code) ? code : earlier;
if (owner === code) defineElements();
if (!owner.clearRecords) {
  warnOfOlderCopy();
  // Or the banner that calls it would throw.
  owner.clearRecords = code.clearRecords;
}

owner.mount();
if (document.readyState === 'loading') {
  document.addEventListener('readystatechange', () => owner.mount(), { once: true });
}
