import { lookOf, type Pair } from './faces.js';

/** Bounds the search in a large deck whose rows share very few faces. */
const MOST_RETRIES = 10_000;

/**
 * Picks up to `count` pairs of which no two share a face, favouring those early in `order`.
 * With faces as points and pairs as lines this is a matching: where taking pairs in order falls
 * short, chosen ones are traded along augmenting paths.
 */
export function choosePairs(pairs: Pair[], order: number[], count: number): number[] {
  const links = new Map<string, [other: string, pair: number][]>();
  const partners = new Map<string, [other: string, pair: number]>();
  const join = (a: string, b: string, pair: number) => partners.set(a, [b, pair]).set(b, [a, pair]);
  const isFull = () => partners.size >= 2 * count;

  for (const pair of order) {
    const [a, twin] = pairs[pair]!.map(lookOf) as [string, string];
    const b = twin === a ? `twin of ${a}` : twin;
    for (const [from, to] of [
      [a, b],
      [b, a],
    ] as const) {
      if (!links.has(from)) links.set(from, []);
      links.get(from)!.push([to, pair]);
    }
    if (!isFull() && !partners.has(a) && !partners.has(b)) join(a, b, pair);
  }

  let retries = 0;
  const tried = new Set<string>();
  const findPartner = (face: string, path: string[]): boolean =>
    links.get(face)!.some(([other, pair]) => {
      if (tried.has(other) || path.includes(other)) return false;
      tried.add(other);
      const displaced = partners.get(other)?.[0];
      if (!displaced || findPartner(displaced, [...path, other, displaced]))
        return join(face, other, pair);
      // In a ring of an odd number of faces, one that led nowhere may lead on by another way.
      if (retries++ < MOST_RETRIES) tried.delete(other);
      return false;
    });
  for (const face of links.keys()) {
    if (!isFull() && !partners.has(face) && findPartner(face, [face])) tried.clear();
  }

  const chosen = new Set([...partners.values()].map(([, pair]) => pair));
  return order.filter((pair) => chosen.has(pair));
}
