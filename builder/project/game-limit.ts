// The time or move limit that a project's game is played with.
import { BOARDS } from '../../src/games/memory-match/rules/deal.ts';
import { suggestedLimit, type LimitKind } from './chances.ts';
import { GAME_OPTIONS, gameOf } from './options.ts';
import { deckSizeOf, type Dated } from './schedule.ts';
import type { Settings } from './settings.ts';

export const LIMIT_SETTINGS = { moves: 'move-limit', time: 'time-limit' } as const;

const optionsOf = ({ game }: Settings) => GAME_OPTIONS[gameOf(game).tag];

export const takesLimit = (settings: Settings) => LIMIT_SETTINGS.moves in optionsOf(settings);

/** What is dealt from these pairs, or from the shapes where there are none. */
export function boardOf(settings: Settings, deck: Dated[]): [pairs: number, sides: boolean] {
  const deckSize = deckSizeOf(deck);
  if (!deckSize)
    return [BOARDS[(settings.difficulty || 'easy') as keyof typeof BOARDS].pairCount, false];
  const asked = Number(settings.pairs || optionsOf(settings).pairs!.fallback);
  return [Math.min(asked, deckSize), settings.sides === 'on'];
}

/** Where a kind of limit was chosen and no figure typed, the figure is the one suggested. */
export function withLimit(settings: Settings, deck: Dated[]): Settings {
  const kind = settings.limit as LimitKind | '';
  if (!kind || !takesLimit(settings) || settings[LIMIT_SETTINGS[kind]]) return settings;
  const limit = suggestedLimit(kind, ...boardOf(settings, deck));
  return { ...settings, [LIMIT_SETTINGS[kind]]: String(limit) };
}
