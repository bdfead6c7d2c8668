// Tells a title and a heading from the first pairs.
import { headingLanguage, headingMeaning, mentionedMeaning, TITLE_WORDS } from './headings.ts';
import type { Line } from './types.ts';

/** A title and a heading are looked for this far down. */
const TOP_LINES = 6;

const filled = (line: Line) => line.cells.filter(Boolean);
const isAlone = (line: Line) => filled(line).length === 1;
const isCapitalised = (cell: string) => /^\p{Lu}/u.test(cell);
const wordsOf = (text = ''): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const isNamedTitle = (line: Line) => TITLE_WORDS.test(line.cells.join(' '));
const looksLikeTitle = (line: Line) =>
  isAlone(line) || isNamedTitle(line) || filled(line)[0]!.endsWith(':');

/** "English, Spanish" is a heading; "word, palabra" says one thing twice, so it is a pair. */
const hasTwo = (meaningOf: (cell: string) => string | undefined, cells: string[] = []) =>
  new Set(cells.flatMap((cell) => meaningOf(cell) || [])).size > 1;
const soundsLikeHeading = (line?: Line) => hasTwo(headingMeaning, line?.cells);

/** As the builder asks for it, so it is a heading even above "Clue 1, Answer 1". */
const headsSchedule = ({ cells }: Line) => /^date,card,match\b/i.test(cells.join());

/** "Our words, Their meaning" may be either. */
export const mentionsHeadings = (cells: string[]) => hasTwo(mentionedMeaning, cells);

/** Whether the first line alone has capitals, in both columns, as a heading often does. */
function onlyFirstIsCapitalised([first, ...rest]: Line[]): boolean {
  const capitals = ({ cells }: Line) => cells.filter(isCapitalised).length;
  return !!first && capitals(first) > 1 && rest.length > 2 && !rest.some(capitals);
}

/** Whether the first line, which was not taken for a heading, could as well be one. */
export function mayBeHeading(lines: Line[]): boolean {
  const [first = [], second = []] = lines.slice(0, 2).map(filled);
  const isShort = first.every((cell) => wordsOf(cell).length < 3);
  return (
    (isShort && onlyFirstIsCapitalised(lines)) ||
    (mentionsHeadings(first) && !mentionsHeadings(second))
  );
}

/** Under "Rivers of Asia", "River" names a kind; so does "Sea", above "Arabian Sea" and "Red Sea". */
function namesKinds([first, ...rest]: Line[], title: Line[]): boolean {
  if (!first || !title.length || rest.length < 2 || isAlone(first)) return false;
  const titleWords = title.flatMap(({ text }) => wordsOf(text));
  const isInTitle = (cell: string) =>
    ['s', 'es', 'n'].some((plural) => titleWords.includes(cell.toLowerCase() + plural));
  const recurs = (cell: string, column: number) =>
    rest.filter(({ cells }) => wordsOf(cells[column]).slice(1).includes(cell.toLowerCase()))
      .length >
    rest.length / 2;
  const isTitleOfPairs = rest.some((line) => filled(line).some(isInTitle));
  return (
    filled(first).every(isCapitalised) &&
    (first.cells.some(recurs) || (filled(first).some(isInTitle) && !isTitleOfPairs))
  );
}

function findHeading(lines: Line[], top: Line[]): number {
  return top.findIndex((line, index) => {
    if (headsSchedule(line)) return true;
    const standsOut = onlyFirstIsCapitalised(lines.slice(index));
    if (!soundsLikeHeading(line) && !(standsOut && line.cells.some(headingMeaning))) return false;
    if (soundsLikeHeading(lines[index + 1]) && soundsLikeHeading(lines[index + 2])) return false;
    // "question, answer" after a gap is one more pair, unless no pair comes before it.
    const isUnderTitle = index === 1 && isCapitalised(top[0]!.cells[0]!);
    const isSure = standsOut || hasTwo(headingLanguage, line.cells);
    const isSetApart = line.afterGap
      ? isSure || isUnderTitle
      : isSure && top.slice(0, index).every(({ text }) => /^\P{Ll}/u.test(text));
    return top.slice(0, index).every(looksLikeTitle) || (isSetApart && index < 4);
  });
}

function countTitleLines(lines: Line[], top: Line[]): number {
  const hasPairs = !lines.every(isAlone);
  const blockSize = top.findIndex((_, index) => lines[index + 1]?.afterGap) + 1;
  const isTitleBlock = hasPairs
    ? top.slice(0, blockSize).every(looksLikeTitle)
    : blockSize === 1 && !lines[2]?.afterGap;
  if (blockSize && isTitleBlock) return blockSize;

  // "dog," lacks a face. A spreadsheet pads a title the same way, but that reads like a title.
  const isLowerCase = !lines.slice(2).some((line) => isCapitalised(filled(line)[0]!));
  const readsLikeTitle = (cell: string) =>
    isCapitalised(cell) && (isLowerCase || cell.includes(' '));
  const isTitle = (line: Line) =>
    line.cells.length === 1 ||
    (isAlone(line) && (isNamedTitle(line) || readsLikeTitle(line.cells[0]!)));
  const firstPair = top.findIndex((line) => !(line.standsOut || (hasPairs && isTitle(line))));
  return Math.max(firstPair, 0);
}

/** How many lines at the top are a title, and whether the next one heads the columns. */
export function readTop(lines: Line[]): { titleLines: number; heading: boolean } {
  const top = lines.slice(0, Math.min(TOP_LINES, lines.length - 1) || 1);
  const headingAt = findHeading(lines, top);
  if (headingAt >= 0) return { titleLines: headingAt, heading: true };
  const titleLines = countTitleLines(lines, top);
  return { titleLines, heading: namesKinds(lines.slice(titleLines), lines.slice(0, titleLines)) };
}
