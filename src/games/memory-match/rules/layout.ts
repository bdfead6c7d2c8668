// Chooses the columns that suit a deal's words and pictures, or a box.
import type { Grid } from '../../../core/grid.js';
import { range } from '../../../core/list.js';
import { charactersOf, type Face } from './faces.js';
import { gridOf, MOST_COLUMNS_IN_BOX, widestShape, type Needs, type Shape } from './grid.js';

const MOST_COLUMNS = 6;
const SMALLEST_CARD_PX = 48;
const LETTER_PX = 7;
/** A board of pictures has at most this many rows to a column, or its cards would be flat. */
const TALLEST_PICTURE_BOARD = 1.5;
/** Uneven rows must make the cards this much larger to be worth it. */
const WORTH_UNEVEN_ROWS = 1.2;
/** How many letters of 12 px text fit across a card at 288 px, by the number of columns. */
const LETTERS_ACROSS = [0, 0, 19, 12, 9, 7, 5];
const LINES_BEFORE_WIDENING = 2.5;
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

export function needsOf(faces: Face[]): Needs {
  const sizes = faces.map((face) => measure(face.text ?? ''));
  const longestText = Math.max(0, ...sizes.map(({ total }) => total));
  const words = sizes.map(({ longestWord }) => longestWord);
  const width = Math.max(longestText / LINES_BEFORE_WIDENING, ...words);
  return { longestText, width, hasPictures: faces.some(({ src }) => src) };
}

const gapsIn = (shape: Shape, columns: number) =>
  gridOf(shape, columns).length * columns - shape.cards;

/** The columns that leave the fewest gaps, of those that the words allow at 288 px. */
export function columnsInArticle(shape: Shape, { width, hasPictures }: Needs) {
  const fewest = hasPictures ? Math.ceil(Math.sqrt(shape.cards / TALLEST_PICTURE_BOARD)) : 2;
  let most = MOST_COLUMNS;
  while (most > fewest && LETTERS_ACROSS[most]! < Math.floor(width)) most--;

  // Beside pictures, words get the widest cards that are still near square.
  let columns = hasPictures && width ? fewest : Math.min(most, Math.ceil(Math.sqrt(shape.cards)));
  for (let wider = columns + 1; wider <= most; wider++) {
    if (gapsIn(shape, wider) < gapsIn(shape, columns)) columns = wider;
  }
  return columns;
}

/** The grid whose cards are largest in a box of this many pixels. */
export function gridInBox(shape: Shape, needs: Needs, width: number, height: number) {
  const worth = (grid: Grid) => {
    const columns = grid[0]!.length;
    const [across, down] = [width / columns, height / grid.length];
    const size = Math.min(across / widestShape(needs), down);
    const evenness = grid.length * columns === shape.cards ? WORTH_UNEVEN_ROWS : 1;
    // Where no grid fits, scrolling down is better than scrolling sideways.
    if (across < SMALLEST_CARD_PX - 4) return -columns;
    return down < SMALLEST_CARD_PX ? down / SMALLEST_CARD_PX : size * evenness;
  };
  return range(MOST_COLUMNS_IN_BOX - 1)
    .map((extra) => gridOf(shape, 2 + extra))
    .sort((a, b) => worth(b) - worth(a))[0]!;
}

/** The lines of small text that a card must have room for: in a box this wide, else at 288 px. */
export function linesOf({ longestText }: Needs, columns: number, boxWidth?: number) {
  const inBox = boxWidth && Math.max((0.85 * boxWidth) / columns / LETTER_PX, 5);
  // Words rarely fill their lines.
  return Math.ceil(
    (1.2 * longestText) / (inBox ?? LETTERS_ACROSS[Math.min(columns, MOST_COLUMNS)]!),
  );
}
