// What an embed can be asked for, by attribute name. The builder's fields, what a link may hold
// and the WordPress plugin's allow-list all come from here, and this from the definitions.
import {
  anyText,
  attributeOf,
  optionalChoice,
  wholeNumber,
  type Field,
  type Option,
  type Options,
} from '../../src/core/options.ts';
import { GAMES, type GameTag } from '../../src/games/definitions.ts';
import { definition as shell } from '../../src/shell/definition.ts';

/** Generic families only: an embed loads no font. */
export const FONTS: Record<string, string> = {
  serif: 'Georgia,serif',
  sans: 'system-ui,sans-serif',
  rounded: 'ui-rounded,Nunito,Verdana,sans-serif',
  mono: 'ui-monospace,Consolas,monospace',
};

/** Patterns for the backs of the cards, drawn without a picture. */
export const BACKS: Record<string, string> = {
  engraved:
    'radial-gradient(#f6efdf 6%,#0000 8% 17%,#f6efdf 18% 19%,#0000 20%),repeating-conic-gradient(#332e26 0 25%,#5a5346 0 50%) 50%/6px 6px',
  dots: 'radial-gradient(#fff9 22%,#0000 26%) 50%/25% 25%,#f0558b',
  sunset: 'repeating-linear-gradient(#0000 0 5px,#150b2e 5px 7px),linear-gradient(#ff3d9a,#6a2cf5)',
};

/** Text that must match a pattern: whole, in any letter case, in JavaScript and in PHP. */
export type PatternOption = Option<string | null> & { pattern: string };

export const matching = (field: Field, pattern: string): PatternOption => ({
  ...anyText(field),
  pattern,
  parse: (text) => (new RegExp(`^(?:${pattern})$`, 'iu').test(text) ? text : undefined),
});

const language = (label: string) => matching({ label }, '[a-z]{2,3}(?:-[a-z0-9]{2,8}){0,2}');
const colour = (label: string) => matching({ label }, '#(?:[0-9a-f]{3}){1,2}');

const byAttribute = (options: Options): Options =>
  Object.fromEntries(Object.entries(options).map(([name, option]) => [attributeOf(name), option]));

export const GAME_OPTIONS = Object.fromEntries(
  GAMES.map(({ tag, options }) => [tag, byAttribute(options)]),
) as Record<GameTag, Options>;

export const SHELL_OPTIONS: Options = {
  lang: language('Language of the game'),
  ...byAttribute(shell.options),
};

/** Each becomes the custom property `--game-<name>`, and `backs` becomes `--game-card-back`. */
export const LOOK_OPTIONS = {
  accent: colour('Accent colour'),
  surface: colour('Background colour'),
  radius: wholeNumber({ label: 'Roundness of corners' }, { lowest: 0, highest: 29, fallback: 12 }),
  font: optionalChoice(
    { label: 'Lettering' },
    { serif: 'Serif', sans: 'Plain', rounded: 'Rounded', mono: 'Typewriter' },
  ),
  backs: optionalChoice(
    { label: 'Pattern on the backs' },
    { engraved: 'Engraved', dots: 'Dots', sunset: 'Sunset' },
  ),
  'picture-fit': optionalChoice(
    { label: 'Pictures' },
    { contain: 'Whole', cover: 'Filling the card' },
  ),
};

export const DECK_OPTIONS = {
  'front-lang': language('Language of the first column'),
  'back-lang': language('Language of the second column'),
};

export const hasCardBacks = (tag: string) => !!gameOf(tag).takesDeck && !gameOf(tag).asksQuestions;

/** The game with this tag, or else the first. */
export const gameOf = (tag: string) => GAMES.find((game) => game.tag === tag) ?? GAMES[0]!;
