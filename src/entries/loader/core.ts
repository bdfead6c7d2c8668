// The loader's first file: the shell, and all that the games share on their first screens.
import { define } from '../../runtime/page/define.js';
import { fetchLaterCodeWith } from '../../runtime/page/later-code.js';
import { GameShell } from '../../shell/element.js';
import { code } from '../code.js';
import type { PageApi } from '../page-api.js';
import type * as files from './files.js';

export function start(adopt: NonNullable<PageApi['adopt']>, { download, run }: typeof files) {
  fetchLaterCodeWith(async (owner) => {
    const names = ['core-later', `${owner}-later`];
    const factories = await Promise.all(names.map(download));
    names.forEach((name, index) => run(name, factories[index]!));
  });
  adopt(code);
  // Before any game's file runs, so that no game reads storage before its shell's options apply.
  define('game-shell', GameShell);
}
