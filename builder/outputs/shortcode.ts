import { usableLink } from '../address.ts';
import { DECK_OPTIONS, LOOK_OPTIONS } from '../project/options.ts';
import { daysOf } from '../project/schedule.ts';
import { BUILDER_OPTIONS, type Settings } from '../project/settings.ts';
import type { Face, Medium, Pair } from '../project/types.ts';
import { addressOf, gameOptions, shellOptions, showsNotes, stated, type Embed } from './embed.ts';
import { escapeForShortcode } from './escape.ts';
import { heightAsPadding } from './frame.ts';

/** A space would end the address. */
const address = (medium: Medium, embed: Embed) => addressOf(medium, embed).replaceAll(' ', '%20');

function face({ text, picture, audio, soundOnly }: Face, embed: Embed): string {
  const words = escapeForShortcode(text);
  const sight = picture ? `picture:${escapeForShortcode(address(picture, embed))} ${words}` : words;
  if (!audio) return sight;
  // Without a slash, the plugin would take the address for a word.
  const sound = address(audio, embed).replace(/^(?!.*\/)/, './');
  return `audio:${escapeForShortcode(sound)} ${soundOnly && !picture ? 'alt:' : ''}${sight}`;
}

/** One `deck`, or in a schedule a deck and a heading for each date. */
function decks(embed: Embed) {
  const row = ({ faces, note }: Pair) => [
    ...faces.map((one) => face(one, embed)),
    ...(note && showsNotes(embed) ? [escapeForShortcode(note)] : []),
  ];
  return Object.fromEntries(
    daysOf(embed.pairs).flatMap(({ date, heading, pairs }) => [
      [`heading-${date || 'before'}`, escapeForShortcode(heading)],
      [date ? `deck-${date}` : 'deck', pairs.map((pair) => row(pair).join(' = ')).join(' | ')],
    ]),
  );
}

function closing(settings: Settings) {
  const link = usableLink(settings['closing-link']);
  const label = link && settings['closing-label'];
  const chosen = Object.entries({ ...settings, 'closing-link': link, 'closing-label': label });
  return Object.fromEntries(
    chosen.flatMap(([name, value]) =>
      name.startsWith('closing') ? [[name, escapeForShortcode(value)]] : [],
    ),
  );
}

/** The deck is an attribute: WordPress confuses enclosing and lone shortcodes in one post. */
export function shortcode(embed: Embed): string {
  const { settings, pairs, cardBack, height } = embed;
  const options = [
    ...gameOptions(embed),
    ...shellOptions(embed),
    ...stated(embed, { ...LOOK_OPTIONS, ...(pairs.length && DECK_OPTIONS) }),
    ...stated(embed, { making: BUILDER_OPTIONS.making }),
  ].map(({ name, value, option }) => {
    const isFreeText = option.kind === 'text' && !('pattern' in option);
    return [name, isFreeText ? escapeForShortcode(value) : value];
  });
  const attributes = {
    game: settings.game,
    ...Object.fromEntries(options),
    'card-back': cardBack && escapeForShortcode(address(cardBack, embed)),
    ...closing(settings),
    reserve: height && heightAsPadding(height),
    ...decks(embed),
  };
  const written = Object.entries(attributes).filter(([, value]) => value);
  return `[memory_game ${written.map(([name, value]) => `${name}="${value}"`).join(' ')}]`;
}
