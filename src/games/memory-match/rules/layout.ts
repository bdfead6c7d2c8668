// Chooses the columns that suit a deal's words and pictures, or a box.
import { measure, type Face } from '../../../decks/faces.js';
import { clamp, createGrid, range, type Grid } from '../../../kit-rules.js';

/** What a deal's faces ask of their cards. Widths are in letters. */
export interface Needs {
  longestText: number;
  longestWord: number;
  /** The width at which no word breaks, and no text takes many lines. */
  width: number;
  hasPictures: boolean;
}

export interface Spread {
  cards: number;
  sides: boolean;
}

export const MOST_COLUMNS_IN_BOX = 9;

/** How many times wider than high a card may be. */
export const widestShape = ({ width, hasPictures }: Needs) =>
  clamp(width / 5, 1, hasPictures ? 1.2 : 2);

/** With `sides`, each half has rows of its own. */
export function gridOf({ cards, sides }: Spread, columns: number): Grid {
  if (!cards) return [];
  if (!sides) return createGrid(cards, columns);
  const half = createGrid(cards / 2, columns);
  return [...half, ...half.map((row) => row.map((card) => card + cards / 2))];
}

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

export function needsOf(faces: Face[]): Needs {
  const sizes = faces.map((face) => measure(face.text ?? ''));
  const longestText = Math.max(0, ...sizes.map(({ total }) => total));
  const longestWord = Math.max(0, ...sizes.map((size) => size.longestWord));
  const width = Math.max(longestText / LINES_BEFORE_WIDENING, longestWord);
  return { longestText, longestWord, width, hasPictures: faces.some(({ src }) => src) };
}

/** In pixels, with its gap: the narrowest card that holds the longest word in the smallest text. */
export const unbrokenWidth = ({ longestWord }: Needs) => Math.ceil(longestWord * LETTER_PX + 14);

const gapsIn = (shape: Spread, columns: number) =>
  gridOf(shape, columns).length * columns - shape.cards;

/** The columns that leave the fewest gaps, of those that the words allow at 288 px. */
export function columnsInArticle(shape: Spread, { width, hasPictures }: Needs) {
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
export function gridInBox(shape: Spread, needs: Needs, width: number, height: number) {
  const worth = (grid: Grid) => {
    const columns = grid[0]!.length;
    const [across, down] = [width / columns, height / grid.length];
    const size = Math.min(across / widestShape(needs), down);
    const evenness = grid.length * columns === shape.cards ? WORTH_UNEVEN_ROWS : 1;
    // Where no grid fits, scrolling down is better than scrolling sideways.
    if (across < SMALLEST_CARD_PX - 4) return -columns;
    if (down < SMALLEST_CARD_PX) return down / SMALLEST_CARD_PX;
    // A grid that breaks a word ranks under every other that fits, and the wider its cards the better.
    return across < unbrokenWidth(needs) ? 1 + across / unbrokenWidth(needs) : size * evenness;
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
