import { attributeOf, type Option, type Options } from '../../src/core/options.ts';
import { fullAddress } from '../address.ts';
import { lookTokens } from '../presets.ts';
import { withLimit } from '../project/game-limit.ts';
import { isLocal, shownAt } from '../project/media.ts';
import { GAME_OPTIONS, gameOf, hasCardBacks, SHELL_OPTIONS } from '../project/options.ts';
import { sampleFor } from '../project/sample.ts';
import { checkSettings, type Settings } from '../project/settings.ts';
import type { Deck, LocalFile, Medium, Pair, Project } from '../project/types.ts';
import type { Height } from './frame.ts';

/** What every output is written from. With no `pairs`, Memory Match uses its shapes. */
export interface Embed {
  settings: Settings;
  pairs: Pair[];
  cardBack?: Medium;
  /** Where the game is taller than usual. */
  height?: Height;
  /** Where this output finds a file from the user's computer. */
  locate(file: LocalFile): string;
  /** Whether it goes into a frame, which a link must lead out of. */
  isFramed?: boolean;
}

/** The part of a project that its game uses, with its files where this tab shows them. */
export function embedOf({ settings, cardBack }: Project, deck: Deck, height?: Height): Embed {
  const { takesDeck } = gameOf(settings.game);
  const sample = sampleFor(settings, deck);
  const trimmed = Object.entries(settings).map(([name, value]) => [
    name,
    value.trim() || sample?.settings[name],
  ]);
  const pairs = takesDeck ? (sample ?? deck).pairs : [];
  return {
    settings: withLimit(checkSettings({ ...Object.fromEntries(trimmed), aside: '' }), pairs),
    pairs,
    cardBack: hasCardBacks(settings.game) ? (cardBack ?? sample?.cardBack) : undefined,
    height,
    locate: shownAt,
  };
}

export const withSettings = (embed: Embed, changes: Partial<Settings>): Embed => ({
  ...embed,
  settings: { ...embed.settings, ...changes } as Settings,
});

export const addressOf = (medium: Medium, embed: Embed) =>
  isLocal(medium) ? embed.locate(medium) : fullAddress(medium);

type Chosen = Pick<Embed, 'settings' | 'pairs'>;

/** Whether a game's option does anything, given the deck and the other options. */
function applies({ when = {} }: Option, all: Options, { settings, pairs }: Chosen): boolean {
  return Object.entries(when).every(([property, wanted]) => {
    const name = attributeOf(property);
    const value = name === 'deck' ? pairs.length > 0 : settings[name] || all[name]?.fallback;
    if (typeof wanted === 'boolean') return wanted === (!!value && value !== 'off');
    return wanted.includes(value as string | null);
  });
}

/** The chosen game's options that have an effect. */
export function optionsInUse(embed: Chosen): Options {
  const all = GAME_OPTIONS[gameOf(embed.settings.game).tag];
  return Object.fromEntries(Object.entries(all).filter(([, one]) => applies(one, all, embed)));
}

export interface Stated {
  name: string;
  value: string;
  option: Option;
}

/** Those of `options` that the user has given a value. */
export const stated = ({ settings }: Embed, options: Options): Stated[] =>
  Object.entries(options).flatMap(([name, option]) => {
    const value = settings[name];
    return value ? { name, value, option } : [];
  });

export const gameOptions = (embed: Embed) => stated(embed, optionsInUse(embed));
export const shellOptions = (embed: Embed) => stated(embed, SHELL_OPTIONS);

export const showsNotes = ({ settings }: Embed) => settings.notes === 'on';

/** What could end a `url()`, a declaration or a style element. */
const UNSAFE_IN_URL = /[\s\p{Cc}"'()\\<>{}]/gu;
const toPercent = (character: string) =>
  encodeURIComponent(character).replace(/['()]/, (it) => `%${it.charCodeAt(0).toString(16)}`);

export const cssUrl = (medium: Medium, embed: Embed) =>
  `url(${addressOf(medium, embed).replace(UNSAFE_IN_URL, toPercent)})`;

const ON_THE_ACCENT = 'center/var(--game-picture-fit,contain) no-repeat var(--game-accent,#3549c2)';

/** The look, as CSS declarations. */
export const tokens = (embed: Embed) =>
  lookTokens(embed.settings, embed.cardBack && `${cssUrl(embed.cardBack, embed)} ${ON_THE_ACCENT}`);
