import { deckStrings } from '../../decks/strings.js';
import type { Catalog } from '../../kit.js';

export const strings = {
  ...deckStrings,
  'quiz.name': 'Memory Quiz',
  'quiz.howTo':
    'Meet each new pair, then choose or type its match. Get it right in a later round, and it is known. It comes back after 1, 3, 7 and 21 days.',
  'quiz.keys': 'Number keys choose. Enter checks an answer, and goes on.',
  'quiz.known': 'Known',
  'quiz.due': 'Due',
  'quiz.new': 'New',
  'quiz.comeBack': 'Nothing is due. Come back {when}.',
  'quiz.start': 'Start',
  'quiz.practise': 'Practise',
  'quiz.answered': 'Answered',
  'quiz.show': 'Remember this pair',
  'quiz.choose': 'Choose its match',
  'quiz.type': 'Type its match',
  'quiz.listen': 'Listen',
  'quiz.sound': 'Sound {n}',
  'quiz.letters': 'Special letters',
  'quiz.check': 'Check',
  'quiz.giveUp': 'I don’t know',
  'quiz.right': 'Right!',
  'quiz.almost': 'Almost. It is written:',
  'quiz.wrong': 'The answer is:',
  'quiz.next': 'Next',
  'quiz.done': 'Round complete',
  'quiz.firstTime': 'right first time',
  'quiz.notYetKnown': 'A new pair is known once you get it right in a later round.',
  'quiz.again': 'Look at these again',
  'quiz.nextRound': 'Next round',
} satisfies Catalog;

export type Key = keyof typeof strings;
