// The released builder's cards for paper hold no project, only what is printed.
import { STANDARD_LOOK } from '../presets.ts';
import { checkRowCount } from '../project/limits.ts';
import { FONTS } from '../project/options.ts';
import { checkSettings } from '../project/settings.ts';
import type { Project, Row } from '../project/types.ts';
import { cardReader, typedTitle } from '../reopen/markup.ts';

export function readReleasedCards(page: Document): Project | undefined {
  const cards = [...page.querySelectorAll('section.fronts > div')];
  if (!cards.length) return undefined;
  checkRowCount(cards.length / 2);
  const { faceIn, cardBackIn } = cardReader(page);
  const rows = Array.from({ length: cards.length / 2 }, (_, at): Row => ({
    faces: [faceIn(cards[2 * at]), faceIn(cards[2 * at + 1])],
    note: '',
  }));
  const style = page.querySelector('style')?.textContent ?? '';
  const accent = page.querySelector('.backs svg')?.getAttribute('stroke');
  const languageOf = (side: string) =>
    page.querySelector(`.fronts > :nth-child(${side}) > [lang]`)?.getAttribute('lang');
  const settings = checkSettings({
    lang: page.documentElement.lang.replace(/^en$/, ''),
    title: typedTitle(page),
    accent: accent !== STANDARD_LOOK.accent && accent,
    font: Object.keys(FONTS).find((font) => font !== 'sans' && style.includes(FONTS[font]!)),
    sides: page.querySelector('.second') && 'on',
    'front-lang': languageOf('odd'),
    'back-lang': languageOf('even'),
  });
  return { rows, settings, cardBack: cardBackIn(style) };
}
