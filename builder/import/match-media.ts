// Pictures and sounds that have no match yet, and the author's answer to what they go with.
import { Refusal } from '../project/limits.ts';
import { isLocal } from '../project/media.ts';
import type { Face, LocalFile, Row } from '../project/types.ts';
import { counted } from '../wording.ts';
import { wordOf } from './file-words.ts';
import { withMedium } from './place-media.ts';

const isEmpty = ({ text, picture, audio, wants }: Face) => !(text || picture || audio || wants);

/** The file that stands for the card, where it shows no words. */
function fileOf({ picture, audio, soundOnly }: Face): LocalFile | undefined {
  const medium = picture ?? (soundOnly ? audio : undefined);
  return isLocal(medium) ? medium : undefined;
}

/** The card of a row that holds a file and nothing to match it with. */
const unmatchedCard = ({ faces }: Row) =>
  faces.find((face, side) => fileOf(face) && isEmpty(faces[1 - side]!));

export const unmatchedCards = (rows: Row[]) => rows.flatMap((row) => unmatchedCard(row) ?? []);

/** Such as "8 pictures", "1 sound" or "3 files". */
export function countedCards(cards: Face[]) {
  const kinds = new Set(cards.map(({ picture }) => (picture ? 'picture' : 'sound')));
  return counted(cards.length, kinds.size > 1 ? 'file' : [...kinds][0]!);
}

export const nameOfCard = (card: Face) => card.text || wordOf(fileOf(card)!.name);

/** `pairUp` gives the card and its match. The card stays on its side. */
function matchEach(
  rows: Row[],
  pairUp: (card: Face, turn: number) => Row['faces'],
  cards = unmatchedCards(rows),
): Row[] {
  const wanted = new Set(cards);
  let turn = 0;
  return rows.map((row) => {
    const card = unmatchedCard(row);
    if (!card || !wanted.has(card)) return row;
    const [own, match] = pairUp(card, turn++);
    return { ...row, faces: card === row.faces[0] ? [own, match] : [match, own] };
  });
}

/** A recording beside a picture belongs with the written word. */
function withWord(card: Face, word: string): Row['faces'] {
  const described = { ...card, text: word };
  return card.picture && card.audio
    ? [withMedium(described, 'audio'), { text: word, audio: card.audio }]
    : [described, { text: word }];
}

function checkCounts(cards: Face[], others: unknown[], noun: string) {
  if (cards.length === others.length) return;
  throw new Refusal(
    `The list has ${counted(others.length, noun)} for ${countedCards(cards)}. It needs one for each.`,
  );
}

/** A card for each of `others`: all that there are, or else the pictures, whose sounds can follow. */
function cardsFor(rows: Row[], others: unknown[], noun: string) {
  const all = unmatchedCards(rows);
  const pictures = all.filter(({ picture }) => picture);
  const cards = all.length === others.length || !pictures.length ? all : pictures;
  checkCounts(cards, others, noun);
  return cards;
}

export const matchWithThemselves = (rows: Row[]) => matchEach(rows, (card) => [card, card]);

export const matchWithNames = (rows: Row[]) =>
  matchEach(rows, (card) => withWord(card, nameOfCard(card)));

/** `list` has a match on each line. */
export function matchWithList(rows: Row[], list: string) {
  const words = list.split('\n').flatMap((line) => line.trim() || []);
  const cards = cardsFor(rows, words, 'line');
  return matchEach(rows, (card, turn) => withWord(card, words[turn]!), cards);
}

export const isWordsAlone = ({ faces }: Row) =>
  faces.some(({ text }) => text) && !faces.some(({ picture, soundOnly }) => picture || soundOnly);

/** Each file takes the first card of the next row of words, whose text then describes it. */
export function matchWithRows(rows: Row[]): Row[] {
  const cards = cardsFor(rows, rows.filter(isWordsAlone), 'row');
  const taken = new Set<Face | undefined>(cards);
  let turn = 0;
  return rows.flatMap((row): Row | [] => {
    if (!isWordsAlone(row)) return taken.has(unmatchedCard(row)) ? [] : row;
    const [front, back] = row.faces;
    const card = cards[turn++]!;
    const own = { ...card, text: front.text || back.text, audio: card.audio ?? front.audio };
    return { ...row, faces: [own, isEmpty(back) ? { text: front.text } : back] };
  });
}

/** The word that is matched with a picture, where it has no recording yet. */
const silentWord = ({ faces }: Row) =>
  faces.find(
    ({ text, picture, audio }, side) => text && !picture && !audio && faces[1 - side]!.picture,
  );

export const maySoundWords = (rows: Row[]) =>
  rows.some(silentWord) && !unmatchedCards(rows).some(({ picture }) => picture);

/** Each sound becomes the recording of the next picture's word. */
export function soundWords(rows: Row[]): Row[] {
  const sounds = unmatchedCards(rows);
  checkCounts(sounds, rows.filter(silentWord), 'word');
  let turn = 0;
  return rows.flatMap((row): Row | [] => {
    const word = silentWord(row);
    if (!word) return unmatchedCard(row) ? [] : row;
    const heard = { ...word, audio: sounds[turn++]!.audio };
    return { ...row, faces: word === row.faces[0] ? [heard, row.faces[1]] : [row.faces[0], heard] };
  });
}
