// A game as a shortcode or a block holds it.
import type { Face as ProjectFace, Pair as ProjectPair } from '../../builder/project/types.ts';

export type Face = Pick<ProjectFace, 'text' | 'soundOnly'> & { picture?: string; audio?: string };

export interface Pair extends Pick<ProjectPair, 'date' | 'heading'> {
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
