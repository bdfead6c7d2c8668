// What Share sends.
import type { Stars } from '../../core/game.js';
import { range } from '../../core/list.js';
import type { Result } from '../../ui/screen.js';

const MOST_COLUMNS = 10;
const MOST_ROWS = 4;
/** As wide as the squares, and like no step. */
const [FILLER, MORE] = ['➖', '➕'];

/** In rows of one length, and cut short where a run was very long. */
export function gridOf(trail: string[]) {
  const most = MOST_COLUMNS * MOST_ROWS;
  const steps = trail.length > most ? [...trail.slice(0, most - 1), MORE] : trail;
  const fewest = Math.ceil(steps.length / MOST_COLUMNS);
  const rows =
    range(MOST_ROWS + 1).find((count) => count >= fewest && steps.length % count === 0) ?? fewest;
  const columns = Math.ceil(steps.length / rows);
  const row = (at: number) =>
    range(columns)
      .map((column) => steps[at * columns + column] ?? FILLER)
      .join('');
  return steps.length ? range(rows).map(row).join('\n') : '';
}

/** Never with a query or fragment, which may identify the reader, unless the page itself says so. */
function addressOf(element: Element) {
  const document = element.ownerDocument;
  const named = element.closest('[data-share-url]')?.getAttribute('data-share-url');
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical i]')?.href;
  const { protocol, host, pathname } = new URL(document.URL);
  return [named, canonical, `${protocol}//${host}${pathname}`].find((address) =>
    address?.startsWith('http'),
  );
}

export function textToShare(
  element: Element & { shareText: string | null },
  [heading = '', ...lines]: string[],
  result: Result,
  stars?: Stars,
) {
  const { number = '', date = '', streak = '', caveat = '' } = result.daily?.shared ?? {};
  const values = {
    heading,
    number,
    date,
    streak,
    score: result.score ?? `${result.value} ${result.unit}`,
    stars: '⭐'.repeat(stars ?? 0),
    grid: gridOf(result.trail ?? []),
    url: addressOf(element) ?? '',
  };
  const { score, grid, url } = values;
  // A page's own words must not pass practice or a later try off as the day's result.
  const known = new Map(
    Object.entries({ ...values, score: caveat ? `${score} (${caveat})` : score }),
  );
  const own = element.shareText?.split(/\\n|\n/);
  const fill = (line: string) =>
    line
      .replace(/{(\w+)}/g, (whole, name: string) => known.get(name.toLowerCase()) ?? whole)
      .trim();
  // A line that is written empty stays, and one that only came out so goes.
  if (own)
    return own
      .filter((line) => !line || fill(line))
      .map(fill)
      .join('\n');
  const usual = [
    heading,
    ...lines,
    `${score} ${values.stars}`.trim(),
    result.daily?.attempt,
    grid,
    streak,
    url,
  ];
  return usual.filter(Boolean).join('\n');
}
