// What stands inside a game: its deck, its closing message and its fallback.
import { usableLink } from '../address.ts';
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

/** It is `hidden` so that it does not show before the script runs; the game shows it all the same. */
export function closing({ settings, isFramed }: Embed, styles: InlineStyles): string {
  const href = usableLink(settings['closing-link']);
  const label = escapeText(settings['closing-label'] || href);
  const link =
    href && tag('a', { href, target: isFramed ? '_blank' : '', style: styles.link }, label);
  const content = [escapeText(settings.closing), link].filter(Boolean).join(' ');
  const attributes = { slot: 'result', 'data-outcome': 'completed', dir: 'auto', hidden: true };
  return content && tag('div', attributes as Attributes, content);
}

export function fallback({ settings }: Embed, name: string, attributes: Attributes = {}): string {
  const text = `${gameOf(settings.game).name} needs JavaScript.`;
  return tag(name, { ...attributes, lang: settings.lang && 'en' }, text);
}
