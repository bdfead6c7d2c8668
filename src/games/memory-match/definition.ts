import {
  choice,
  flag,
  gameOptions,
  paceOptions,
  wholeNumber,
  type GameDefinition,
  type Option,
} from '../../kit-rules.js';

export const MOST_PLAYERS = 4;

const LEVELS = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
const when = { deck: true };

const players: Option<number | string> = {
  label: 'Players, or their names',
  kind: 'text',
  isProse: true,
  fallback: 1,
  parse(text, reject) {
    const names = text.normalize().match(/[^\s,،，、]([^,،，、]*[^\s,،，、])?/g) ?? [];
    const isCount = /^[-+\d.]+$/.test(text);
    const count = isCount ? +text : names.length;
    if (!Number.isInteger(count) || count < 1 || count > MOST_PLAYERS) {
      return reject(`1 to ${MOST_PLAYERS}, or up to ${MOST_PLAYERS} names with commas between`);
    }
    return isCount ? count : names.join(', ');
  },
};

export const namesOfPlayers = (players: number | string) =>
  typeof players === 'string' ? players.split(', ') : [];

export const countOfPlayers = (players: number | string) =>
  typeof players === 'number' ? players : namesOfPlayers(players).length;

export const definition = {
  tag: 'memory-match' as const,
  name: 'Memory Match',
  takesDeck: true,
  options: {
    /** The board that the game opens on: 8, 12 or 18 pairs. */
    difficulty: choice({ label: 'Difficulty', when: { deck: false } }, LEVELS),
    /** How many pairs to deal from the page's own deck, from 2 to 18. */
    pairs: wholeNumber({ label: 'Pairs in a deal', when }, { lowest: 2, highest: 18, fallback: 8 }),
    /** A card's text is spoken as it turns, in its language, by a voice on the device. */
    speak: flag({ label: 'Read the cards aloud', when }),
    /** A deck table's third cell is shown when its pair is found. */
    notes: flag({ label: 'Show a note for each pair', when }),
    /** Each pair's first and second faces lie in separate halves. A move takes one from each. */
    sides: flag({ label: 'Questions and answers apart', when }),
    /**
     * How many take turns, up to 4, or their names with commas between.
     * @type {number | string}
     */
    players,
    /** Seconds, from 5 to 3,600. Reaching it without clearing the board ends the run as `failed`. */
    timeLimit: wholeNumber(
      { label: 'Time limit, in seconds' },
      { lowest: 5, highest: 3600, fallback: null },
    ),
    /** Moves, from 2 to 999. Reaching it without clearing the board ends the run as `failed`. */
    moveLimit: wholeNumber({ label: 'Move limit' }, { lowest: 2, highest: 999, fallback: null }),
    ...paceOptions,
    ...gameOptions,
  },
  records: { key: 'memory_best', standardVariants: Object.keys(LEVELS), better: Math.min },
} satisfies GameDefinition;
