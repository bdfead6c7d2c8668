import { splitAddedLines } from './added-lines.ts';
import type { Choices } from './choices.ts';
import { offerQuotes } from './delimited.ts';
import { readFileSettings, type FileSettings } from './file-settings.ts';
import { guessBetween, guessSeparator, type Guess } from './guess-separator.ts';
import { withoutMarkers } from './markers.ts';
import { closeUpTabs, isInParagraphs, joinCells, joinLines } from './mend.ts';
import { filledLines, unescape, withoutRulers, withoutSections } from './raw-lines.ts';
import { split, unquote } from './separators.ts';
import type { Steps } from './steps.ts';
import type { Line, RawLine } from './types.ts';

/** Spacing and the form of accents, which the game evens out too. */
export const tidyCell = (cell: string) =>
  cell
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\u200b\u2060]/g, '')
    .trim()
    .normalize();

/** Where pairs run over several lines, only the first line of each has the separator. */
function guessFor(lines: RawLine[]): Guess {
  const whole = guessSeparator(lines);
  const paired = split(lines, whole.separator, whole.own).filter(({ cells }) => cells.length > 1);
  if (!whole.rival && paired.length > (2 * lines.length) / 3) return whole;
  const starts = guessSeparator(lines.filter((line, at) => !at || line.afterGap));
  const fits =
    !starts.rival &&
    starts.separator !== 'none' &&
    isInParagraphs(split(lines, starts.separator, starts.own));
  return fits ? starts : whole;
}

export interface Lines extends Guess, Omit<FileSettings, 'separator'> {
  lines: Line[];
  between: string;
}

/** Cuts a list into lines of tidy cells. */
export function readLines(text: string, choices: Choices, steps: Steps): Lines {
  const all = filledLines(text, choices.between);
  const between = choices.between ?? (choices.separator ? '' : guessBetween(all));
  const filled = between === (choices.between ?? '') ? all : filledLines(text, between);
  const file = readFileSettings(withoutRulers(filled, steps), steps);

  let raw = file.lines;
  if (raw.length && raw.every((line) => unquote(line.text) !== line.text) && offerQuotes(steps)) {
    raw = raw.map((line) => ({ ...line, text: unquote(line.text) }));
  }
  if (!file.isAnki) raw = withoutMarkers(withoutSections(raw, steps), steps);

  // A spreadsheet that saves the file again changes its separator, and not the line that names it.
  const declared =
    file.separator && split(raw, file.separator).some(({ cells }) => cells.length > 1);
  const known = choices.separator ?? (declared ? file.separator : undefined);
  const guess: Guess = known ? { separator: known, own: choices.own } : guessFor(raw);
  const { separator } = guess;
  const own = choices.own === undefined ? guess.own : unescape(choices.own);
  let lines = split(raw, separator, own, steps);
  if (separator === 'tab' && !file.isAnki) lines = closeUpTabs(lines);
  if (!steps.answers['join-lines']) lines = splitAddedLines(lines, separator, steps);
  lines = joinCells(joinLines(lines, steps), separator, steps)
    .map((line) => ({ ...line, cells: line.cells.map(tidyCell) }))
    .filter(({ cells }) => cells.some(Boolean));
  return { ...file, ...guess, between, lines };
}
