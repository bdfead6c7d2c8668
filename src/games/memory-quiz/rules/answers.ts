// Which answers a question has, and which it can offer as wrong ones.
import { shuffle, type Random } from '../../../kit-rules.js';
import { lookOf, type Deck, type Face } from '../../../decks/faces.js';
import { alternativesOf, formsOf, judgeTyping, loosely, type Column } from './typing.js';

export type Side = 0 | 1;

export interface Question {
  /** The deck's row, from 0. */
  pair: number;
  /** The side of the pair that is asked for. The other one is shown. */
  side: Side;
}

const MOST_CHOICES = 4;
const MOST_LETTER_BUTTONS = 12;
/** What an English keyboard lacks. Scripts with an input method have too many for buttons. */
const SPECIAL =
  /(?![ -~\p{Ideo}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}ー々])[\p{L}\p{M}\p{N}\p{Sm}\p{Sc}°]/gu;

interface IndexedColumn extends Column {
  /** By row: every right way to type it. None for a picture or a sound. */
  forms: string[][];
  /** The rows that have each alternative, picture or sound. */
  rowsWith: Map<string, number[]>;
  /** The most used first. */
  letters: string[];
}

export const promptOf = ({ pairs }: Deck, { pair, side }: Question) => pairs[pair]![1 - side]!;
export const answerOf = ({ pairs }: Deck, { pair, side }: Question) => pairs[pair]![side];

const meaningsOf = (face: Face) => (face.text ? alternativesOf(face.text) : [lookOf(face)]);
const lettersOf = (forms: string[]) => forms[0]?.match(SPECIAL) ?? [];

function indexColumn(faces: Face[]): IndexedColumn {
  const forms = faces.map(({ text }) => (text ? formsOf(text) : []));
  const rowsWith = new Map<string, number[]>();
  faces.forEach((face, row) => {
    for (const meaning of meaningsOf(face)) {
      if (!rowsWith.get(meaning)?.push(row)) rowsWith.set(meaning, [row]);
    }
  });
  const uses = new Map<string, number>();
  for (const letter of forms.flatMap(lettersOf)) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  return {
    forms,
    rowsWith,
    exact: new Set(forms.flat()),
    loose: new Set(forms.flat().map((form) => loosely(form))),
    letters: [...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!),
  };
}

const indexes = new WeakMap<Deck, IndexedColumn[]>();

/** Made once for a deck, so that a question costs the same in a long list as in a short one. */
export function columnsOf(deck: Deck) {
  if (!indexes.has(deck)) {
    indexes.set(
      deck,
      [0, 1].map((side) => indexColumn(deck.pairs.map((pair) => pair[side]!))),
    );
  }
  return indexes.get(deck)!;
}

/** A list can give one word two translations, on two rows. */
function rowsThatAnswer(deck: Deck, question: Question) {
  const { rowsWith } = columnsOf(deck)[1 - question.side]!;
  return [
    ...new Set(meaningsOf(promptOf(deck, question)).flatMap((meaning) => rowsWith.get(meaning)!)),
  ];
}

export function judge(deck: Deck, question: Question, text: string) {
  const column = columnsOf(deck)[question.side]!;
  const forms = rowsThatAnswer(deck, question).flatMap((row) => column.forms[row]!);
  return judgeTyping(text, forms, column);
}

/**
 * The rows whose faces are offered, the right one among them. The round's own rows come first, so
 * that the answer is not the only face that the player has met.
 */
export function choicesFor(deck: Deck, question: Question, round: number[], random: Random) {
  const { pair, side } = question;
  const readings = (row: number, side: number) => {
    const forms = columnsOf(deck)[side]!.forms[row]!;
    return forms.length ? forms.map((form) => loosely(form)) : [lookOf(deck.pairs[row]![side]!)];
  };
  const asked = readings(pair, 1 - side);
  const taken = new Set(rowsThatAnswer(deck, question).flatMap((row) => readings(row, side)));
  const choices = [pair];
  function offer(row: number) {
    const answers = readings(row, side);
    const mayBeRight = readings(row, 1 - side).some((prompt) => asked.includes(prompt));
    if (
      choices.length === MOST_CHOICES ||
      mayBeRight ||
      answers.some((answer) => taken.has(answer))
    )
      return;
    choices.push(row);
    for (const answer of answers) taken.add(answer);
  }

  shuffle(round, random).forEach(offer);
  const { length } = deck.pairs;
  const from = random(length);
  for (let step = 0; step < length && choices.length < MOST_CHOICES; step++)
    offer((from + step) % length);
  return shuffle(choices, random);
}

/** The column's special letters. Of a whole alphabet: the answer's own, among the commonest. */
export function lettersFor(deck: Deck, { pair, side }: Question) {
  const { forms, letters } = columnsOf(deck)[side]!;
  const own = new Set(lettersOf(forms[pair]!));
  const offered = new Set([...own, ...letters.slice(0, MOST_LETTER_BUTTONS)]);
  return [...offered].slice(0, Math.max(own.size, MOST_LETTER_BUTTONS)).sort();
}
