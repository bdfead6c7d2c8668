// Cards on paper. One layout suits A4 and Letter: it is centred, and as wide and high as both allow.
import { STANDARD_LOOK } from '../presets.ts';
import { FONTS } from '../project/options.ts';
import type { Face } from '../project/types.ts';
import { carrying, SHARING_SCRIPT } from './carried.ts';
import { addressOf, cssUrl, withSettings, type Embed } from './embed.ts';
import { escapeText, tag } from './escape.ts';
import { htmlDocument } from './page.ts';

const COLUMNS = 3;
const ROWS = 4;
const CARDS_PER_SHEET = COLUMNS * ROWS;
/** A word that would need smaller letters is broken instead. */
const LEAST_POINTS = 10;
const LINE_POINTS = 147;

// Printers miss by a millimetre or two, so a back stops short of the cut and has no cut line.
// In landscape the long edge is the top, so there the backs are mirrored from top to bottom.
const STYLE = `
@page{margin:12mm}
body{margin:0;color:#000;background:#fff;print-color-adjust:exact;-webkit-print-color-adjust:exact}
section{display:grid;grid:repeat(${ROWS},60mm)/repeat(${COLUMNS},60mm);width:${COLUMNS * 60}mm;margin:auto;padding:1mm 0;direction:ltr;break-inside:avoid}
section+section{break-before:page}
section>div{position:relative;display:grid;grid:100%/100%;place-items:center;box-sizing:border-box;padding:4mm}
.fronts>div::after{content:"";position:absolute;inset:-.5px;border:1px solid #999}
.fronts p{max-width:100%;margin:0;font-weight:600;line-height:1.2;text-align:center;overflow-wrap:anywhere}
.fronts .broken{hyphens:auto}
img{width:100%;height:100%;object-fit:var(--fit)}
.backs{direction:rtl}
.backs img{box-sizing:border-box;border-radius:3mm;background:var(--accent)}
.backs svg{width:100%;height:100%}
.second img{border:2mm dashed #000}
@media print and (orientation:landscape){
section{grid:repeat(${COLUMNS},60mm)/repeat(${ROWS},60mm);align-content:center;width:${ROWS * 60}mm;height:100vh;padding:0}
.backs{rotate:180deg}}
@media screen{section{margin:12mm auto}}`;

interface Card {
  face: Face;
  lang: string;
  isSecond: boolean;
}

/** Chinese, Japanese and Korean letters, and emoji, are about twice as wide as others. */
const WIDE = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{Extended_Pictographic}]/gu;
const BROAD = /[MWmw@%ÆŒæœЖМФШЩЫЮжфшщюΜ—]/u;

/** In ems, and enough for the widest bold fonts: the cards may be printed on another computer. */
const emsOf = (letter: string) =>
  BROAD.test(letter) ? 1.15 : /\p{Lu}/u.test(letter) ? 0.87 : 0.72;
const widthOf = (text: string) =>
  [...text.replace(WIDE, '..')].reduce((sum, letter) => sum + emsOf(letter), 0);

/** In points: the largest at which the longest word fits a line, and the whole text the card. */
function fontSize(text: string): number {
  const longestWord = Math.max(...text.replace(WIDE, ' ').split(' ').map(widthOf), 1);
  return Math.floor(Math.min(36, LINE_POINTS / longestWord, 110 / Math.sqrt(widthOf(text))));
}

function front({ face: { text, picture }, lang }: Card, embed: Embed): string {
  if (picture) return tag('div', {}, tag('img', { src: addressOf(picture, embed), alt: text }));
  const size = fontSize(text);
  const style = `font-size:${Math.max(LEAST_POINTS, size)}pt`;
  const attributes = { lang, dir: 'auto', style, class: size < LEAST_POINTS ? 'broken' : '' };
  return tag('div', {}, tag('p', attributes, escapeText(text)));
}

/** Under `sides`, the two kinds of card differ in shape, which any printer shows. */
function back({ isSecond }: Card, embed: Embed): string {
  const { accent, sides } = embed.settings;
  const isMarked = isSecond && sides === 'on';
  const emblem = isMarked
    ? '<path d="M26 12l14 14-14 14-14-14z"/><path d="M26 21l5 5-5 5-5-5z"/>'
    : '<circle cx="26" cy="26" r="12"/><circle cx="26" cy="26" r="4"/>';
  const content = embed.cardBack
    ? '<img alt="">'
    : tag(
        'svg',
        { viewBox: '0 0 52 52', fill: 'none', stroke: accent || STANDARD_LOOK.accent },
        '<rect x="1" y="1" width="50" height="50" rx="3" stroke-width="2"/>',
        `<rect x="4.5" y="4.5" width="43" height="43" rx="1" stroke-width=".5"/>${emblem}`,
      );
  return tag('div', { class: isMarked ? 'second' : '' }, content);
}

export const sheetCount = ({ pairs }: Embed) => Math.ceil((2 * pairs.length) / CARDS_PER_SHEET);

/** With `hasBacks`, each sheet is followed by its mirror image, for turning on the long edge. */
function sheetsPage(embed: Embed, hasBacks: boolean): string {
  const { settings, pairs, cardBack } = embed;
  const cards = pairs.flatMap(({ faces }) => [
    { face: faces[0], lang: settings['front-lang'], isSecond: false },
    { face: faces[1], lang: settings['back-lang'], isSecond: true },
  ]);
  const sheets = Array.from({ length: sheetCount(embed) }, (_, sheet) => {
    const some = cards.slice(sheet * CARDS_PER_SHEET, (sheet + 1) * CARDS_PER_SHEET);
    const side = (name: string, draw: typeof front) =>
      tag('section', { class: name }, ...some.map((card) => draw(card, embed)));
    return side('fronts', front) + (hasBacks ? side('backs', back) : '');
  });
  // The picture is written once, however many backs there are.
  const picture = cardBack ? `.backs img{content:${cssUrl(cardBack, embed)}}` : '';
  const look = `body{font-family:${FONTS[settings.font] ?? FONTS.sans};--accent:${settings.accent || STANDARD_LOOK.accent};--fit:${settings['picture-fit'] || 'contain'}}`;
  return htmlDocument(
    settings,
    STYLE + look + picture,
    `${sheets.join('\n')}<script>${SHARING_SCRIPT}</script>`,
  );
}

export const printedCards = (embed: Embed, hasBacks: boolean) =>
  carrying(withSettings(embed, { theme: 'light' }), (carried) => sheetsPage(carried, hasBacks));
