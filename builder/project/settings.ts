import {
  anyText,
  choice,
  flag,
  optionalChoice,
  type Option,
  type Options,
} from '../../src/core/options.ts';
import { ANSWERS, startOf } from '../answers/index.ts';
import { asReleased } from '../migrations/released-settings.ts';
import {
  DECK_OPTIONS,
  GAME_OPTIONS,
  gameOf,
  LOOK_OPTIONS,
  matching,
  SHELL_OPTIONS,
} from './options.ts';

export const MOST_LETTERS = { text: 100, message: 300, address: 2000 };

export const addressOption = (label: string) => matching({ label }, `.{1,${MOST_LETTERS.address}}`);

const message = (label: string) => matching({ label }, `.{1,${MOST_LETTERS.message}}`);
const score = (label: string) => matching({ label }, '[1-9][0-9]{0,5}');

/** What is no attribute of an element. */
export const BUILDER_OPTIONS = {
  making: choice(
    { label: 'What are you making?' },
    Object.fromEntries(ANSWERS.map(({ id, name }) => [id, name])),
  ),
  aside: matching({ label: 'Choices that wait for another answer' }, '.{1,10000}'),
  /** The limit that follows the number of pairs, until one is typed. */
  limit: optionalChoice({ label: 'Limit' }, { moves: 'Moves', time: 'Time' }),
  closing: message('Closing message'),
  'closing-code': anyText({ label: 'Code to win' }),
  'closing-score': score('Score that wins'),
  'closing-bonus': message('Message for a better win'),
  'closing-bonus-code': anyText({ label: 'Code for a better win' }),
  'closing-bonus-stars': optionalChoice(
    { label: 'A better win has' },
    { 2: 'Two stars or more', 3: 'Three stars' },
  ),
  'closing-bonus-score': score('Score of a better win'),
  'closing-loss': message('Message after a loss'),
  'closing-link': addressOption('Link after the message'),
  'closing-label': anyText({ label: 'Words of the link' }),
  title: anyText({ label: 'Title of the page' }),
  script: addressOption('Address of the script'),
  'language-script': addressOption('Address of the language file'),
  'media-folder': addressOption('Address of the folder that holds them'),
  stylesheet: flag({ label: 'My site forbids inline styles: put them in a stylesheet' }),
};

type OwnName = keyof (typeof BUILDER_OPTIONS & typeof LOOK_OPTIONS & typeof DECK_OPTIONS);

/**
 * All that the user has chosen, as text, by attribute name. What is empty or missing is not
 * stated, and a flag is `on` or `off`.
 */
export type Settings = Record<OwnName | 'game' | 'lang', string> & Record<string, string>;

/** Each game's options are kept while another game is chosen; a shared name is the chosen one's. */
const optionsFor = (game: string): Options => ({
  ...Object.assign({}, ...Object.values(GAME_OPTIONS)),
  ...GAME_OPTIONS[gameOf(game).tag],
  ...SHELL_OPTIONS,
  ...LOOK_OPTIONS,
  ...DECK_OPTIONS,
  ...BUILDER_OPTIONS,
});

/** The text as a setting: empty where the option does not allow it, or it is the usual choice. */
export function allowedValue(option: Option, text: string): string {
  if (!('pattern' in option) && text.length > MOST_LETTERS.text) return '';
  const value = text ? option.parse(text, () => undefined) : undefined;
  if (value === undefined) return '';
  if (option.kind === 'flag') return value ? 'on' : 'off';
  if (option.kind === 'choice' && value === option.fallback) return '';
  return option.kind === 'text' ? text : String(value);
}

/** Settings from a record that anyone may have written: what is not allowed is dropped. */
export function checkSettings(given: Record<string, unknown>): Settings {
  const text = (name: string) => (typeof given[name] === 'string' ? given[name] : '');
  const game = gameOf(text('game')).tag;
  const entries = Object.entries(optionsFor(game)).map(([name, option]) => [
    name,
    allowedValue(option, text(name)),
  ]);
  return { game, ...Object.fromEntries(entries) };
}

/** A new project's settings. */
export const DEFAULTS = checkSettings(startOf(ANSWERS[0]!));

/** Links with no version are the first release's. */
const VERSION = { v: '2' };

/** From a link's query. A link gives what it states, and none of a new project's defaults. */
export function readSettings(query: string): Settings {
  const given = Object.fromEntries(new URLSearchParams(query));
  return checkSettings(given.v ? given : asReleased(given));
}

export function writeSettings(settings: Settings): string {
  const stated = Object.entries(settings).filter(([, value]) => value);
  return new URLSearchParams([...Object.entries(VERSION), ...stated]).toString();
}
