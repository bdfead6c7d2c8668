// What passes between the shared frame and a game's own drawing.
import type { Report } from '../core/game.js';
import type { Translator } from '../languages/messages.js';
import type { Size } from './frame/filled-box.js';
import type { Cursor } from './board/cursor.js';
import type { CommonKey } from './strings.js';

/** All that a game's screens are drawn from, and all that they can do. */
export interface View<State, Action, Key extends string = never> {
  state: State;
  report: Report;
  /** Differs from one run to the next. */
  run: number;
  t: Translator<Key | CommonKey>;
  /** The page's language, which the game may not speak. */
  pageLang: string;
  best: number | null;
  newBest: boolean;
  /** Whether a daily's try is under way, so that no control may deal again. */
  isCommitted: boolean;
  /** Whether the page has a code for winners, so that no other way to play is offered. */
  hasPrize: boolean;
  cursor: Cursor;
  /** The stage in pixels, with `fit` or in full screen, once it has been measured. */
  room: Size | undefined;
  act(action: Action): void;
  restart(): void;
  /** Deals what follows a finished run, where the rules carry something on. */
  goOn(): void;
  /** Shows and announces why a move did nothing, until the state changes. */
  notify(key: Key | CommonKey): void;
}

export type Phrase = string | { text: string; lang: string };

/** The same advice for a finger or mouse, and for the keyboard. */
export interface Help {
  pointer: string;
  keys: string;
}

export interface Result {
  /** What happened, such as "All pairs found". */
  title: string;
  /** How it went, in human words. By default from the stars, and with none there is no verdict. */
  verdict?: string;
  /** The large figure, and its unit. */
  value: string;
  unit: string;
  /** The figure and its unit as they are shared, where "value unit" would not do. */
  score?: string;
  /** The record, where there is one to speak of. */
  best?: string;
  newBest?: boolean;
  /** Small figures, each with its label. */
  facts?: (readonly [label: string, value: string])[];
  /** Figures for the curious, behind a line that opens, and what they mean. */
  more?: { facts: NonNullable<Result['facts']>; note: string };
  /** What the page's closing messages add: a code, and whether a link is the main button. */
  reward?: { code: string | undefined; hasLink: boolean };
  /** The rest, which scrolls. */
  details?: unknown;
  /** The one obvious next thing: a primary button. */
  main: unknown;
  /** How the run went, a symbol for each step, giving no answer away. Omit it for no Share. */
  trail?: string[];
  /** A won board, which ripples before the verdict. Its tiles have no parts. */
  encore?: { columns: number; tiles: unknown[] };
  /** What a daily puzzle adds: which try it was, the streak's card, and its words to share. */
  daily?: {
    attempt: string;
    card: unknown;
    isForSharing: boolean;
    shared: Record<'number' | 'date' | 'streak' | 'caveat', string>;
  };
  /** Said after the figures. */
  narration?: Phrase[];
}

export interface Menu {
  howTo: Help;
  /** The game's own switches and buttons. */
  items?: unknown;
  smallPrint?: string;
  /** Whether the screen has a switch of its own for sound. */
  hasMute?: boolean;
}

export interface Screen {
  /** Differs between the screens of one run. A new screen moves focus. */
  id: string;
  name: string;
  /** Shown in place of the name, and of the page's `heading`. */
  heading?: string;
  /** A line under the name. */
  subheading?: string;
  /** A quick second Enter or Space does not dismiss it. A result always must be. */
  mustBeRead?: boolean;
  back?: unknown;
  /** After the heading. */
  badge?: unknown;
  /** The figures in the header. */
  status?: unknown;
  stage?: unknown;
  /** Drawn in place of the stage. */
  result?: Result;
  /** What the live region says. Being derived from the state, it never outlasts what it names. */
  narration?: Phrase[];

  /** Gives way once the player has made progress. */
  help?: Help;
  /** A line that stays, in place of the help. */
  note?: string;

  // The row of controls. Those that discard a run have places of their own, so that none ever
  // comes under a finger that was moving play on.
  /** In the middle: buttons that move play on. */
  actions?: unknown;
  /** At the start, for a game that has no actions: choices that start another run. */
  choices?: unknown;
  /** At the end. */
  canRestart?: boolean;

  /** Called only while the menu is open. */
  menu(): Menu;
}
