// What the block saves. WordPress passes an Author's attributes through its HTML filter, which
// would change "R&D" and drop "<b>", so all text is percent-encoded as in a shortcode.
import { escapeForShortcode } from '../../../builder/outputs/escape.ts';
import type { Face as ProjectFace } from '../../../builder/project/types.ts';
import block from '../plugin/block.json';

export const BLOCK = block.name;

export type Face = Pick<ProjectFace, 'text' | 'soundOnly'> & { picture?: string; audio?: string };

export interface Pair {
  faces: [Face, Face];
  note: string;
  /** What was doubtful when it was pasted. It stays until the pair is edited. */
  doubt?: string;
}

export interface Game {
  /** By their names in the shortcode. */
  options: Record<string, string>;
  pairs: Pair[];
}

/** An option with no value is left out. */
export const withOptions = (options: Game['options'], changes: Partial<Game['options']>) =>
  Object.fromEntries(
    Object.entries({ ...options, ...changes }).filter(([, value]) => value),
  ) as Game['options'];

/** A percent sign that encodes nothing stays, as in "100%". */
export function decodePercents(text: string): string {
  try {
    return text.replace(/(%[\da-f]{2})+/gi, (run) => decodeURIComponent(run));
  } catch {
    return text;
  }
}

const withStrings = <Value>(value: Value, change: (text: string) => string): Value =>
  JSON.parse(JSON.stringify(value), (_, item) => (typeof item === 'string' ? change(item) : item));

export const toSaved = (game: Partial<Game>) => withStrings(game, escapeForShortcode);

export const fromSaved = ({ options = {}, pairs = [] }: Partial<Game>): Game =>
  withStrings({ options, pairs }, decodePercents);
