// What stands inside a game: its deck, its closing message and its fallback.
import { closingMessages, type ClosingMessage } from '../project/closing.ts';
import { gameOf } from '../project/options.ts';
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
  const row = ({ faces: [front, back], note }: Pair) =>
    tag(
      'tr',
      {},
      tag('td', { lang: settings['front-lang'] }, face(front, embed, styles)),
      tag('td', { lang: settings['back-lang'] }, face(back, embed, styles)),
      note && showsNotes(embed) ? tag('td', {}, escapeText(note)) : '',
    );
  if (!pairs.length) return '';
  return tag('div', { slot, style: styles.deck }, tag('table', {}, ...pairs.map(row)));
}

/** Each is `hidden` so that it does not show before the script runs; the game shows it all the same. */
export function closing({ settings, isFramed }: Embed, styles: InlineStyles): string {
  const written = ({ outcome, stars, score, code, text, link, label }: ClosingMessage) => {
    const target = isFramed ? '_blank' : '';
    const anchor = link && tag('a', { href: link, target, style: styles.link }, escapeText(label));
    const attributes: Attributes = {
      slot: 'result',
      'data-outcome': outcome,
      'data-stars': stars,
      'data-score': score,
      'data-code': code,
      dir: 'auto',
      hidden: true,
    };
    return tag('div', attributes, [escapeText(text), anchor].filter(Boolean).join(' '));
  };
  return closingMessages(settings).map(written).join('');
}

export function fallback({ settings }: Embed, name: string, attributes: Attributes = {}): string {
  const text = `${gameOf(settings.game).name} needs JavaScript.`;
  return tag(name, { ...attributes, lang: settings.lang && 'en' }, text);
}
