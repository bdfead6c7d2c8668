import type { LitElement } from 'lit';
import { dateOf } from '../../src/core/days.ts';
import { today } from '../../src/run/seed.ts';
import { FONTS } from '../project/options.ts';
import type { Face, Pair } from '../project/types.ts';
import { withSettings, type Embed } from './embed.ts';
import { coveringHeight } from './frame.ts';
import { gameMarkup } from './markup.ts';
import { tallDeals } from './tall-deals.ts';
import { onTrial } from './trial-page.ts';

const BLANK_PICTURE = 'data:image/svg+xml,%3Csvg%20xmlns=%22http://www.w3.org/2000/svg%22/%3E';

/** Takes as much room as the card, and fetches nothing. Its number keeps it apart from the others. */
function standIn({ text, picture, soundOnly }: Face, number: number): Face {
  if (picture) return { text: 'A picture', picture: `${BLANK_PICTURE}#${number}` };
  return { text: soundOnly ? String(number) : text };
}

const withStandIns = ({ faces: [front, back], note }: Pair, row: number): Pair => ({
  faces: [standIn(front, 2 * row), standIn(back, 2 * row + 1)],
  note,
});

/** The longest of the days' titles, above a puzzle's number that has grown for a year. */
function tallestHeader({ settings, pairs }: Embed) {
  const headings = pairs.map(({ heading }) => heading ?? settings.heading ?? '');
  return {
    heading: headings.reduce((a, b) => (b.length > a.length ? b : a), settings.heading ?? ''),
    ...(settings.archive && { archive: dateOf(today() - 365) }),
  };
}

async function addProbe(embed: Embed, page: Document) {
  const probe = page.createElement('div');
  probe.style.cssText = 'position:fixed;top:0';
  if (embed.settings.font) probe.style.fontFamily = FONTS[embed.settings.font]!;
  probe.innerHTML = gameMarkup(embed);
  page.body.append(probe);
  await probe.querySelector<LitElement>(embed.settings.game)!.updateComplete;
  // A deck is read after the first render.
  await new Promise((resolve) => setTimeout(resolve));
  return probe;
}

/**
 * Long words, notes and players make a game taller. Gives the height that a snippet must hold.
 * `page` is a trial page that has the game's language.
 */
export async function measure(embed: Embed, page: Document) {
  const quiet = withSettings(onTrial(embed), { fit: '', speak: '', ...tallestHeader(embed) });
  const probes = await Promise.all(
    tallDeals(embed).map((deal) => addProbe({ ...quiet, pairs: deal.map(withStandIns) }, page)),
  );
  const height = coveringHeight((width) => {
    for (const { style } of probes) style.width = `${width}px`;
    return Math.max(...probes.map(({ offsetHeight }) => offsetHeight));
  });
  for (const probe of probes) probe.remove();
  return height;
}
