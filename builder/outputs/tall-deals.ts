// A long list is dealt a few pairs at a time, and a snippet must hold the tallest deal.
import { needsOf, type Needs } from '../../src/games/memory-match/rules/layout.ts';
import { GAME_OPTIONS } from '../project/options.ts';
import { daysOf } from '../project/schedule.ts';
import type { Pair } from '../project/types.ts';
import type { Embed } from './embed.ts';

const USUAL_PAIRS = GAME_OPTIONS['memory-match'].pairs!.fallback;

/** An edit leaves every other pair the same object. */
const known = new WeakMap<Pair, Needs>();

function needs(pair: Pair): Needs {
  const shown = pair.faces.filter(({ picture, soundOnly }) => !picture && !soundOnly);
  if (!known.has(pair)) known.set(pair, needsOf(shown.map(({ text }) => ({ text, lang: '' }))));
  return known.get(pair)!;
}

const hasPicture = ({ faces }: Pair) => faces.some(({ picture }) => picture);

function greatestFirst(pairs: Pair[], sizeOf: (pair: Pair) => number) {
  const sizes = new Map(pairs.map((pair) => [pair, sizeOf(pair)]));
  return pairs.toSorted((a, b) => sizes.get(b)! - sizes.get(a)!);
}

/**
 * The deals of which one is the tallest. The longest text and note always add height. The widest
 * word and a picture change the number of columns, which may add some or take some away.
 */
function tallDealsOf(pairs: Pair[], size: number): Pair[][] {
  const byText = greatestFirst(pairs, (pair) => needs(pair).longestText);
  const [noted] = greatestFirst(byText, ({ note }) => note.length);
  const [widest] = greatestFirst(byText, (pair) => needs(pair).width);
  const pictured = byText.find(hasPicture);

  const deals = [[], [widest], [pictured], [widest, pictured]].map((extras) => {
    const wanted = [...new Set([byText[0], ...extras, noted, ...byText])].filter((pair) => !!pair);
    const dealt = wanted.slice(0, size);
    return pairs.filter((pair) => dealt.includes(pair));
  });
  const isSame = (a: Pair[], b: Pair[]) => a.every((pair, at) => pair === b[at]);
  return deals.filter((deal, at) => at === deals.findIndex((other) => isSame(deal, other)));
}

/** A day with few pairs has a board of its own. Days with boards of one size are taken together. */
export function tallDeals({ pairs, settings }: Embed): Pair[][] {
  const most = Number(settings.pairs || USUAL_PAIRS);
  const days = daysOf(pairs);
  if (!days.at(-1)?.date) return tallDealsOf(pairs, most);
  const sizeOf = (day: { pairs: Pair[] }) => Math.min(most, day.pairs.length);
  const deals = [...new Set(days.map(sizeOf))].flatMap((size) => {
    const all = days.flatMap((day) => (sizeOf(day) === size ? day.pairs : []));
    const wordsOf = ({ faces }: Pair, at: number) =>
      faces.every(({ picture }) => picture) ? at : faces.map(({ text }) => text).join();
    return tallDealsOf(
      [...new Map(all.map((pair, at) => [wordsOf(pair, at), pair])).values()],
      size,
    );
  });
  // The shapes serve until the first date.
  return days[0]!.date ? [...deals, []] : deals;
}
