// The game's own checks decide what can be played. This adds what an author should look at.
import { range } from '../../src/core/list.ts';
import { checkRow, LONGEST_FACE, LONGEST_NOTE, MOST_PAIRS, tidy } from '../../src/decks/check.ts';
import { choosePairs } from '../../src/decks/choose-pairs.ts';
import { lookOf, type Pair as GamePair } from '../../src/decks/faces.ts';
import { isWebAddress } from '../address.ts';
import { count, quote } from '../wording.ts';
import { isLocal } from './media.ts';
import { gameOf } from './options.ts';
import type { Settings } from './settings.ts';
import type { Deck, Face, Medium, Pair, Remark, Row } from './types.ts';

interface Verdict {
  /** Missing where the row is left out. */
  playable?: { pair: Pair; dealt: GamePair; looks: string[] };
  /** Each goes on from "Row 3". */
  remarks: Remark[];
}

const tidyMedium = (medium?: Medium) => (isLocal(medium) ? medium : medium?.trim() || undefined);
const nameOf = (medium?: Medium) => (isLocal(medium) ? medium.name : medium);
const isBlank = ({ text, picture, audio }: Face) => !text && !picture && !audio;

function tidyFace(face: Face): Face {
  const [text, picture, audio] = [
    tidy(face.text),
    tidyMedium(face.picture),
    tidyMedium(face.audio),
  ];
  const soundOnly = !!audio && !picture && (face.soundOnly || !text);
  return {
    text,
    ...(picture && { picture }),
    ...(audio && { audio }),
    ...(soundOnly && { soundOnly }),
  };
}

const forGame = ({ text, picture, audio, soundOnly }: Face) => ({
  [picture || soundOnly ? 'alt' : 'text']: text,
  src: nameOf(picture),
  audio: nameOf(audio),
});

function judge(row: Row): Verdict {
  const faces: Pair['faces'] = [tidyFace(row.faces[0]), tidyFace(row.faces[1])];
  const remarks: Remark[] = [];
  const check = (text: string) => remarks.push({ level: 'check', text });
  const leaveOut = (fault: string): Verdict => ({
    remarks: [{ level: 'error', text: `${fault}, so it is left out` }, ...remarks],
  });
  if (row.doubt) check(row.doubt);
  const wanted = new Set(row.faces.flatMap(({ wants }) => Object.values(wants ?? {})));
  for (const name of wanted) check(`asks for ${quote(name)}. Add that file, and it joins the row`);
  if (row.faces.some((face) => face.isBlank)) {
    check('has a picture that is white or clear, so its card would be blank');
  }
  if (faces.every(isBlank)) return wanted.size || row.note ? leaveOut('has no cards') : { remarks };

  const { pair: dealt, note, fault } = checkRow([...faces.map(forGame), row.note]);
  if (fault === 'long-face') return leaveOut(`has a card of over ${LONGEST_FACE} characters`);
  if (!dealt) {
    const { text, picture, audio } = faces.find((face) => !isBlank(face))!;
    return leaveOut(`has nothing to match with ${quote(text || nameOf(picture ?? audio)!)}`);
  }
  const addresses = faces
    .flatMap(({ picture, audio }) => [picture, audio])
    .filter((medium) => typeof medium === 'string');
  if (!addresses.every(isWebAddress)) {
    return leaveOut('has an address that is not on the web (it should begin with https://)');
  }
  if (fault) check(`plays without its note, which is over ${LONGEST_NOTE} characters`);
  if (faces.some(({ text, picture }) => picture && !text)) {
    check('has a picture with no alt text. Describe it for players who cannot see it');
  }
  if (addresses.some((address) => !/^(https?:|\/)/i.test(address))) {
    check('has an address without https://, which works only if the file is beside the page');
  }
  return { playable: { pair: { faces, note }, dealt, looks: dealt.map(lookOf) }, remarks };
}

/** An edit leaves every other row the same object, so only the edited one is judged again. */
const verdicts = new WeakMap<Row, Verdict>();

function findObstacle(dealt: GamePair[]): string | undefined {
  if (dealt.length > MOST_PAIRS) {
    return `The list has ${count(dealt.length)} pairs, and a game takes at most ${count(MOST_PAIRS)}.`;
  }
  if (dealt.length < 2) return 'A game needs at least two complete pairs.';
  const hasTwo = (pairs: GamePair[]) => choosePairs(pairs, range(pairs.length), 2).length === 2;
  return hasTwo(dealt.slice(0, 2)) || hasTwo(dealt)
    ? undefined
    : 'A game needs two pairs that share no card.';
}

/** The playable pairs, with a remark on each row that is left out or needs a look. */
export function deckOf(rows: Row[]): Deck {
  const deck: Deck = { isEmpty: true, pairs: [], leftOut: [], remarks: [] };
  const dealt: GamePair[] = [];
  const rowOfPair = new Map<string, number>();
  const rowOfCard = new Map<string, number>();

  rows.forEach((given, index) => {
    if (!verdicts.has(given)) verdicts.set(given, judge(given));
    const { playable, remarks } = verdicts.get(given)!;
    const row = index + 1;
    const remark = ({ level, text }: Remark, isLeftOut = level === 'error') =>
      (isLeftOut ? deck.leftOut : deck.remarks).push({ level, row, text: `Row ${row} ${text}.` });
    for (const each of remarks) remark(each);
    if (playable || remarks.length) deck.isEmpty = false;
    if (!playable) return;

    const { pair, looks } = playable;
    const key = looks.toSorted().join('\n');
    if (rowOfPair.has(key)) {
      return remark(
        { level: 'info', text: `repeats row ${rowOfPair.get(key)} and is used once` },
        true,
      );
    }
    const side = looks.findIndex((look) => rowOfCard.has(look));
    if (side >= 0) {
      const shared = `${quote(pair.faces[side]!.text)} with row ${rowOfCard.get(looks[side]!)}`;
      remark({ level: 'info', text: `shares ${shared}, so they are never dealt together` });
    }
    deck.pairs.push(pair);
    dealt.push(playable.dealt);
    rowOfPair.set(key, row);
    for (const look of looks) rowOfCard.set(look, row);
  });
  return deck.isEmpty ? deck : { ...deck, obstacle: findObstacle(dealt) };
}

/** Why there is no game to show or publish, if there is none. */
export const obstacleTo = ({ game }: Settings, deck: Deck) =>
  gameOf(game).takesDeck ? deck.obstacle : undefined;
