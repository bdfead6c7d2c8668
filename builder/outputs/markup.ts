// Everything here stays on one line and inside a <div>, or classic editors add <p> and <br>.
import { hash } from '../../src/core/random.ts';
import { hasDates } from '../project/schedule.ts';
import { closing, deck, fallback } from './content.ts';
import { gameOptions, shellOptions, tokens, type Embed, type Stated } from './embed.ts';
import { tag, type Attributes } from './escape.ts';
import {
  FILLING_STYLE,
  FRAME_STYLES,
  leastHeightStyle,
  spacerStyle,
  type InlineStyles,
} from './frame.ts';

const attributes = (options: Stated[], prefix = ''): Attributes =>
  Object.fromEntries(
    options.map(({ name, value, option }) => [
      name === 'lang' ? name : prefix + name,
      (option.kind === 'flag' && value === 'on') || value,
    ]),
  );

const fills = ({ settings }: Embed) => settings.fit === 'on';
const styled = (embed: Embed, style: string) => [style, ...tokens(embed)].join(';');

export const scriptTags = (addresses: string[]) =>
  addresses.map((src) => tag('script', { defer: true, src })).join('');

/** The shell and its game, with no script and no look. */
export function gameMarkup(embed: Embed, styles: InlineStyles = FRAME_STYLES): string {
  const game = tag(
    embed.settings.game,
    attributes(gameOptions(embed)),
    fallback(embed, 'noscript', { slot: 'fallback' }),
    deck(embed, styles, 'deck'),
    closing(embed),
  );
  return tag('game-shell', attributes(shellOptions(embed)), game);
}

export function snippet(embed: Embed, scripts: string[]): string {
  const content = scriptTags(scripts) + gameMarkup(embed);
  // As a grid's item the shell is a block from the start, and does not move when it is defined.
  const filling = `${FILLING_STYLE};display:grid;grid-template:100%/100%`;
  if (fills(embed)) return tag('div', { style: styled(embed, filling) }, content);
  return tag(
    'div',
    { style: styled(embed, FRAME_STYLES.wrapper) },
    tag('div', { style: spacerStyle(embed.height) }),
    tag('div', { style: FRAME_STYLES.content }, content),
  );
}

/** For a Content Security Policy that forbids `style` attributes. */
export function snippetWithStylesheet(embed: Embed, scripts: string[]) {
  const frame = fills(embed)
    ? { '': styled(embed, FILLING_STYLE) }
    : {
        '': styled(embed, FRAME_STYLES.wrapper),
        '::before': `content:'';${spacerStyle(embed.height)}`,
        ' > game-shell': FRAME_STYLES.content,
      };
  const rules = Object.entries({
    ...frame,
    ' [slot=deck]': FRAME_STYLES.deck,
    ' [slot=deck] img': FRAME_STYLES.picture,
  });
  // Named after its rules, so that two games share a class only where they look the same.
  const name = `memory-game-${hash(rules.join())}`;
  return {
    markup: tag('div', { class: name }, scriptTags(scripts), gameMarkup(embed, {})),
    stylesheet: rules.map(([selector, style]) => `.${name}${selector} { ${style} }`).join('\n'),
  };
}

/** For editors that strip scripts and unknown tags. */
export const divForm = (embed: Embed) =>
  tag(
    'div',
    {
      'data-memory-game': embed.settings.game,
      ...attributes([...gameOptions(embed), ...shellOptions(embed)], 'data-'),
      style: styled(embed, fills(embed) ? FILLING_STYLE : leastHeightStyle(embed.height)),
    },
    // Such an editor may strip a <noscript> too, and then drop the div as empty.
    embed.pairs.length && !hasDates(embed.pairs) ? '' : fallback(embed, 'span'),
    deck(embed, FRAME_STYLES),
    closing(embed),
  );
