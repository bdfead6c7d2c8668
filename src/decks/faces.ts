/** One side of a pair: text or a picture, with or without a recording, or a recording alone. */
export interface Face {
  text?: string;
  /** The text's language, or '' for the page's. */
  lang?: string;
  src?: string;
  audio?: string;
  /** What a picture or a lone recording says in words. */
  alt?: string;
}

export type Pair = [Face, Face];

/** The page's own pairs. */
export interface Deck {
  /** A hash of the pairs. */
  id: string;
  /** A hash of its words and of which pairs have a note: the same wherever its files are. */
  wording?: string;
  pairs: Pair[];
  /** Each pair's note, or ''. */
  notes: string[];
}

export const isSoundAlone = (face: Face) => !!face.audio && !face.src && !face.text;

/** Equal for two faces that a player could not tell apart. */
export const lookOf = (face: Face) =>
  face.src ? `picture ${face.src}` : face.text ? `text ${face.text}` : `sound ${face.audio}`;

let segmenter: Intl.Segmenter | undefined;

/** Up to the combining marks, each code unit is a character. */
const LATIN = /^[ -\u02ff]*$/;

/** Characters as a reader counts them: a flag or a family is one. */
export const charactersOf = (text: string) =>
  // A page's first segmenter takes a third as long as all the rest of start-up.
  LATIN.test(text)
    ? [...text]
    : [...(segmenter ??= new Intl.Segmenter()).segment(text)].map(({ segment }) => segment);

/** East Asian scripts and emoji take two letters' room, and a line can break between any two. */
const WIDE = /[\u1100-\u11ff\u2e80-\uffff]|\p{Emoji_Presentation}/u;

/** A text's width and that of its longest word, in letters. */
export function measure(text: string) {
  let [total, word, longestWord] = [0, 0, 0];
  const characters = charactersOf(text);
  for (const character of characters) {
    const isWide = WIDE.test(character);
    const width = isWide ? 2 : /[\p{Lu}mw]/u.test(character) ? 1.3 : 1;
    total += width;
    word = isWide || character === ' ' ? 0 : word + width;
    longestWord = Math.max(longestWord, word, width);
  }
  return { total, longestWord, isSymbol: characters.length <= 2 };
}
