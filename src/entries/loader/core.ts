// The loader's first file: the shell, and all that the games share on their first screens.
import { define } from '../../page/define.js';
import { GameShell } from '../../shell/element.js';
import { code } from '../code.js';
import type { PageApi } from '../page-api.js';

export function start(adopt: NonNullable<PageApi['adopt']>) {
  adopt(code);
  // Before any game's file runs, so that no game reads storage before its shell's options apply.
  define('game-shell', GameShell);
}
