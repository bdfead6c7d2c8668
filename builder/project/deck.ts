// The game's own checks decide what can be played. This adds what an author should look at.
import { range } from '../../src/core/list.ts';
import { checkRow, LONGEST_FACE, LONGEST_NOTE, MOST_PAIRS, tidy } from '../../src/decks/check.ts';
import { choosePairs } from '../../src/decks/choose-pairs.ts';
import { lookOf, type Pair as GamePair } from '../../src/decks/faces.ts';
import { MOST_DECKS } from '../../src/decks/schedule.ts';
import { isWebAddress } from '../address.ts';
import { count, quote } from '../wording.ts';
import { isLocal } from './media.ts';
import { gameOf } from './options.ts';
import { sampleFor } from './sample.ts';
import { dayFields, hasDates, isReadDate, nameOfDay } from './schedule.ts';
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
const cardOf = ({ text, picture, audio, soundOnly }: Face) =>
  nameOf(soundOnly ? audio : picture) ?? text;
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
  return {
    playable: { pair: { faces, note, ...dayFields(row) }, dealt, looks: dealt.map(lookOf) },
    remarks,
  };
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

/** Each day is a deck of its own. */
function findDayObstacle(days: Map<string, GamePair[]>): string | undefined {
  if (days.size > MOST_DECKS) {
    return `The schedule has ${count(days.size)} days, and a game takes at most ${MOST_DECKS}. Remove the oldest.`;
  }
  const unread = [...days.keys()].find((date) => date && !isReadDate(date));
  if (unread) {
    return `It is not clear which day ${quote(unread)} is. Write it as in “1 March 2027”, or answer the question about it.`;
  }
  for (const [date, dealt] of days) {
    const obstacle = findObstacle(dealt);
    if (obstacle) return date || days.size > 1 ? `${nameOfDay(date)}: ${obstacle}` : obstacle;
  }
  return undefined;
}

/** The playable pairs, with a remark on each row that is left out or needs a look. */
export function deckOf(rows: Row[]): Deck {
  const deck: Deck = { isEmpty: true, pairs: [], leftOut: [], remarks: [] };
  const days = new Map<string, GamePair[]>();
  const rowOfPair = new Map<string, number>();
  const rowOfCard = new Map<string, number>();

  rows.forEach((given, index) => {
    if (!verdicts.has(given)) verdicts.set(given, judge(given));
    const { playable, remarks } = verdicts.get(given)!;
    const row = index + 1;
    const remark = ({ level, text }: Remark, isLeftOut = level === 'error') =>
      (isLeftOut ? deck.leftOut : deck.remarks).push({ level, row, text: `Row ${row} ${text}.` });
    for (const each of remarks) remark(each);
    if (!playable && !remarks.length) return;
    deck.isEmpty = false;
    const { date = '' } = given;
    if (!days.has(date)) days.set(date, []);
    if (!playable) return;

    const { pair } = playable;
    // Another day may have the same cards.
    const looks = playable.looks.map((look) => `${date} ${look}`);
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
    days.get(date)!.push(playable.dealt);
    rowOfPair.set(key, row);
    for (const look of looks) rowOfCard.set(look, row);
  });
  return deck.isEmpty ? deck : { ...deck, obstacle: findDayObstacle(days) };
}

/** Why there is no game to show or publish, if there is none. */
export function obstacleTo(settings: Settings, deck: Deck) {
  const { takesDeck, asksQuestions, name } = gameOf(settings.game);
  if (!takesDeck) return undefined;
  if (settings.seed !== 'daily' && hasDates(deck.pairs))
    return 'The cards have dates. Make it a daily puzzle, or remove them.';
  const pairs = (sampleFor(settings, deck) ?? deck).pairs;
  if (deck.obstacle || !asksQuestions) return deck.obstacle;
  return pairs.filter(({ faces }) => cardOf(faces[0]) !== cardOf(faces[1])).length < 2
    ? `${name} needs at least two pairs of a question and a different answer.`
    : undefined;
}
