/** What scripts/tags/build.ts fills in. */
declare const BUILT: {
  version: string;
  /** Changes with any part, so that neither a page nor a cache mixes the parts of two builds. */
  id: string;
  /** By tag: each game's English name, and the parts that it needs, in order. */
  games: Record<string, { name: string; parts: string[] }>;
  /** Every storage key that a game keeps, without its namespace. */
  keys: string[];
  /** The languages that have a file. */
  languages: string[];
};
