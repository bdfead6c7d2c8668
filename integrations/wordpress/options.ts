// What the shortcode and the block take, for the block's fields and for the PHP's allow-list.
import {
  DECK_OPTIONS,
  GAME_OPTIONS,
  gameOf,
  LOOK_OPTIONS,
  matching,
  SHELL_OPTIONS,
  type PatternOption,
} from '../../builder/project/options.ts';
import { addressOption, BUILDER_OPTIONS, MOST_LETTERS } from '../../builder/project/settings.ts';
import type { Option, Options } from '../../src/core/options.ts';
import type { GameTag } from '../../src/games/definitions.ts';

export const CLOSING_OPTIONS: Options = Object.fromEntries(
  Object.entries(BUILDER_OPTIONS).filter(([name]) => name.startsWith('closing')),
);

const CARD_OPTIONS: Options = {
  'card-back': addressOption('Picture on the backs of the cards'),
};

/** The builder and the block measure it, so it has no field. */
const reserve = matching({ label: 'Height to hold' }, '-?\\d{1,4}% \\+ -?\\d{1,5}px');

/** Those that become attributes of the div. */
export const attributesOf = (game: GameTag): Options => ({
  ...GAME_OPTIONS[game],
  ...SHELL_OPTIONS,
});

export const optionsOf = (game: GameTag): Options => ({
  ...attributesOf(game),
  ...LOOK_OPTIONS,
  ...CLOSING_OPTIONS,
  ...(gameOf(game).takesDeck && { ...DECK_OPTIONS, ...CARD_OPTIONS }),
  making: BUILDER_OPTIONS.making,
  reserve,
});

/** What a value must match, whole and in any letter case. */
function patternOf(option: Option | PatternOption): string {
  if ('pattern' in option) return option.pattern;
  const { kind, values = {} } = option;
  const names = Object.keys(values);
  const name = `(?:${names.join('|')})`;
  return {
    choice: name,
    list: `${name}(?:[ ,]+${name}){0,${names.length}}`,
    number: '\\d{1,9}',
    flag: 'on|true|yes|1|off|false|no|0',
    text: `.{1,${MOST_LETTERS.text}}`,
  }[kind];
}

const isAddress = (name: string) => name === 'card-back' || name.endsWith('-link');

/** How each of a game's options is read, by the PHP and by the editor. */
export const rulesOf = (game: GameTag) =>
  Object.fromEntries(
    Object.entries(optionsOf(game)).map(([name, option]) => {
      const { kind, lowest, highest } = option;
      const pattern = patternOf(option);
      return [name, { kind: isAddress(name) ? 'address' : kind, pattern, lowest, highest }];
    }),
  );

const QUOTE = '(?:["“”„«»″]|&(?:quot|[lr]dquo|#822[012]|#8243);)';
const STRAIGHT = `(?:"[^"]*"|'[^']*')(?=\\s|$)`;
/** Any switches that stand alone, then the next option or the end. */
const BEFORE_NEXT = '(?=(?:\\s+[A-Za-z]+){0,9}(?:\\s+[\\w-]+=|\\s*$))';

/** A shortcode's `="value"`, in JavaScript and in PHP. Captures a value whose quotes are curly. */
export const QUOTED_VALUE = `=\\s*(?:${STRAIGHT}|${QUOTE}(.*?)${QUOTE}${BEFORE_NEXT})`;
