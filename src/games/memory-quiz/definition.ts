import { choice, flag, gameOptions, wholeNumber, type GameDefinition } from '../../kit-rules.js';

export const definition = {
  tag: 'memory-quiz' as const,
  name: 'Memory Quiz',
  takesDeck: true,
  asksQuestions: true,
  options: {
    /** How many pairs a round asks, from 2 to 50. */
    pairs: wholeNumber({ label: 'Questions in a round' }, { lowest: 2, highest: 50, fallback: 10 }),
    /** Which of a pair's faces is the question. The other is the answer. */
    ask: choice(
      { label: 'The question is' },
      { first: 'The first column', second: 'The second column', both: 'Either column' },
    ),
    /** With `auto`, a new pair's answer is chosen, and later typed. A picture or a sound is always chosen. */
    answer: choice(
      { label: 'Players answer by' },
      { auto: 'Choosing, later typing', choose: 'Choosing', type: 'Typing' },
    ),
    /** A pair's text is spoken, in its language, by a voice on the device. */
    speak: flag({ label: 'Read the cards aloud' }),
    /** A deck table's third cell is shown with a new pair, and after each answer. */
    notes: flag({ label: 'Show a note for each pair' }),
    ...gameOptions,
  },
  records: { better: Math.max, standardVariants: [], keepsProgress: true },
} satisfies GameDefinition;
