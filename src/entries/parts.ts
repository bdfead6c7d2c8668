// Every script is joined from the same parts, and a page runs each part once, whichever script
// brings it. So any mix of scripts has one cover, one consent and the same records.
import type * as Core from './core.js';

/** A part's code, in the shape of a CommonJS module. */
export type Part = (exports: object, require: (path: string) => object | undefined) => void;

interface Shared {
  exportsByPart: Map<string, object>;
  awaitingCore: ((core: typeof Core) => void)[];
  hasApi?: boolean;
  hasLoader?: boolean;
}

const page = window as unknown as Record<symbol, Shared | undefined>;

/** What the scripts of this build share on a page. */
export const shared: Shared = (page[Symbol.for(`memory-games.${BUILT.id}`)] ??= {
  exportsByPart: new Map(),
  awaitingCore: [],
});

export const hasRun = (name: string) => shared.exportsByPart.has(name);

export const findCore = () => shared.exportsByPart.get('core') as typeof Core | undefined;

/** Calls `use` now, or as soon as the core has run. */
export function withCore(use: (core: typeof Core) => void) {
  const core = findCore();
  if (core) use(core);
  else shared.awaitingCore.push(use);
}

export function run(name: string, part: Part) {
  if (hasRun(name)) return;
  const exports = {};
  shared.exportsByPart.set(name, exports);
  part(exports, (path) => shared.exportsByPart.get(path.replace('./', '')));
  shared.awaitingCore.splice(0).forEach(withCore);
}
