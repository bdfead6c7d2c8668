// What the builds of the single script and of the loader's files have in common.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import type { Plugin } from 'vite';

export const VERSION: string = JSON.parse(readFileSync('package.json', 'utf8')).version;

/**
 * Has Chromium compile the whole file off the main thread as it arrives, and not each function at
 * its first call. It counts only at the very top.
 */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

export const BANNER =
  `/*! memory-games ${VERSION} | MIT License\n` +
  ' * Includes Lit and @lit/context: Copyright 2017 Google LLC, SPDX-License-Identifier: BSD-3-Clause */\n';

/** MooTools replaces the global, which @lit/context extends. */
export const NATIVE_EVENT = 'const Event = Object.getPrototypeOf(CustomEvent);';

export const minifyTemplates = (): Plugin => ({
  // Typed for Rollup, whose plugins Vite runs.
  ...(minifyLiterals({
    include: 'src/**/*.ts',
    options: { minifyOptions: { conservativeCollapse: true, keepClosingSlash: true } },
  }) as unknown as Plugin),
  enforce: 'pre',
});

export const gzipSize = (code: string) => gzipSync(code, { level: 9 }).length;

/** Prints a size, and fails the build above its limit. */
export function holdSize(what: string, bytes: number, limit: number) {
  const size = `${what} is ${bytes} bytes at gzip -9; the limit is ${limit}.`;
  if (bytes > limit) throw new Error(size);
  console.log(size);
}
