import { anyText, choice, date, flag, prose, type Options } from './options.js';

/** All that elements, records, forms and docs know of a game without drawing it. */
export interface GameDefinition {
  tag: string;
  /** In English, for forms. */
  name: string;
  /** By property name. The comment above each is its entry in the API reference. */
  options: Options;
  /** Whether the page can give it cards. */
  takesDeck?: boolean;
  /** It asks for one face by the other: it needs a deck whose faces differ, and turns no cards. */
  asksQuestions?: boolean;
  /** Whether the player chooses the variant, so that each has a daily result of its own in a series. */
  hasVariantMenu?: boolean;
  records: {
    /** `Math.max` where a higher score is better, else `Math.min`. */
    better(a: number, b: number): number;
    /** The variants whose plain runs are standard. By default, all. */
    standardVariants?: readonly string[];
    /** A storage key for those variants' bests. Without one they go where all games' do. */
    key?: string;
    /** The storage key of the latest runs, where the game lists them. */
    historyKey?: string;
    /** Whether what the rules `keep` is stored even without `resume`. */
    keepsProgress?: boolean;
  };
}

/** The seed that stands for the visitor's local date. */
export const DAILY = 'daily';

/** The options of the shell and of every game. */
export const elementOptions = {
  /** Light or dark. `auto` takes the theme of the shell above, else the page's `color-scheme`. */
  theme: choice({ label: 'Theme' }, { auto: 'As the page', light: 'Light', dark: 'Dark' }),
};

/** The options of every game. */
export const gameOptions = {
  /** Text in place of the game's name. */
  heading: prose({ label: 'Heading' }),
  /** Any text makes every random choice repeatable. `daily` stands for the visitor's local date. */
  seed: anyText({ label: 'Seed' }),
  /** Names this puzzle, promotion, list or practical. What is stored for it belongs to the name, whatever the page's path or the cards. */
  series: anyText({ label: 'Series', rare: true }),
  /** With `seed="daily"`: the first day, as YYYY-MM-DD. Puzzles are numbered from it, and past days can be played. */
  archive: date({ label: 'Archive from', when: { seed: [DAILY] } }),
  /** What Share sends, with any of `{heading} {number} {date} {score} {stars} {grid} {streak} {url}`. `\n` is a line break. */
  shareText: prose({ label: 'Text to share', rare: true }),
  /** The game starts with sound on. Without it, play is silent until the player turns sound on. */
  sound: flag({ label: 'Start with sound on' }),
  /** A run in progress is saved, and goes on after a reload. */
  resume: flag({ label: 'Go on after a reload' }),
  /** The game fills the height of its box as well as the width, and has no greatest width. */
  fit: flag({ label: 'Fill the box', rare: true }),
};

export const paceOptions = {
  /** `self` turns the "Untimed" switch on at first. */
  pace: choice({ label: 'Pace' }, { timed: 'Timed', self: 'Untimed' }),
};
