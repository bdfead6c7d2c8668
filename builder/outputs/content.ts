// What stands inside a game: its deck, its closing message and its fallback.
import { closingMessages, type ClosingMessage } from '../project/closing.ts';
import { gameOf } from '../project/options.ts';
import { daysOf, hasDates } from '../project/schedule.ts';
import type { Face, Pair } from '../project/types.ts';
import { addressOf, showsNotes, type Embed } from './embed.ts';
import { escapeText, tag, type Attributes } from './escape.ts';
import type { InlineStyles } from './frame.ts';

function face({ text, picture, audio, soundOnly }: Face, embed: Embed, styles: InlineStyles) {
  const sight = picture
    ? tag('img', { src: addressOf(picture, embed), alt: text, style: styles.picture })
    : escapeText(text);
  if (!audio) return sight;
  const sound: Attributes = { src: addressOf(audio, embed), preload: 'none', controls: true };
  if (soundOnly && !picture) return tag('audio', { ...sound, 'aria-label': text });
  return sight + tag('audio', sound);
}

export function deck(embed: Embed, styles: InlineStyles, slot?: string): string {
  const { settings, pairs } = embed;
  // Only a table that the page shows needs room held for its pictures.
  const inRows = hasDates(pairs) ? {} : styles;
  const row = ({ faces: [front, back], note }: Pair) =>
    tag(
      'tr',
      {},
      tag('td', { lang: settings['front-lang'] }, face(front, embed, inRows)),
      tag('td', { lang: settings['back-lang'] }, face(back, embed, inRows)),
      note && showsNotes(embed) ? tag('td', {}, escapeText(note)) : '',
    );
  if (!pairs.length) return '';
  const table = (rows: Pair[]) => tag('table', {}, ...rows.map(row));
  if (!hasDates(pairs)) return tag('div', { slot, style: styles.deck }, table(pairs));
  // A browser neither shows a template nor fetches its pictures.
  return daysOf(pairs)
    .map(({ date, heading, pairs }) =>
      tag('template', { slot: 'deck', 'data-date': date, 'data-heading': heading }, table(pairs)),
    )
    .join('');
}

/** Each is `hidden` so that it does not show before the script runs; the game shows it all the same. */
export function closing({ settings, isFramed }: Embed): string {
  const messages = closingMessages(settings);
  const slotted = ({ outcome, stars, score }: ClosingMessage): Attributes => ({
    slot: 'result',
    'data-outcome': outcome,
    'data-stars': stars,
    'data-score': score,
  });
  const written = (message: ClosingMessage) =>
    tag(
      'div',
      { ...slotted(message), 'data-code': message.code, dir: 'auto', hidden: true },
      escapeText(message.text),
    );
  // A link that is slotted by itself is the result's main button. One serves every kind of win.
  const win = messages.find(({ link }) => link);
  const target = isFramed ? '_blank' : '';
  const link =
    win &&
    tag(
      'a',
      { ...slotted(win), dir: 'auto', hidden: true, href: win.link, target },
      escapeText(win.label),
    );
  return [...messages.filter(({ text, code }) => text || code).map(written), link].join('');
}

export function fallback({ settings }: Embed, name: string, attributes: Attributes = {}): string {
  const text = `${gameOf(settings.game).name} needs JavaScript.`;
  return tag(name, { ...attributes, lang: settings.lang && 'en' }, text);
}
