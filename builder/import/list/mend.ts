// Puts right the lines that were cut into too few cells, or too many.
import { quote } from '../../wording.ts';
import { DELIMITERS, SEPARATOR_NAMES, type Separator } from './separators.ts';
import { nameLines, type Steps } from './steps.ts';
import type { Line } from './types.ts';

export const isWhole = ({ cells }: Line) => cells.length === 1;

export function commonest(widths: number[]): number {
  const counts: number[] = [];
  for (const width of widths) counts[width] = (counts[width] ?? 0) + 1;
  return counts.reduce((best, count, width) => (count > (counts[best] ?? 0) ? width : best), 2);
}

/** Typists line up a second column with as many tabs as it takes. */
export function closeUpTabs(lines: Line[]): Line[] {
  const filled = ({ cells }: Line) => cells.filter((cell) => cell.trim());
  const widths = new Set(lines.filter((line) => filled(line)[1]).map(({ cells }) => cells.length));
  if (widths.size < 2 || lines.some((line) => filled(line)[2])) return lines;
  return lines.map((line) => (filled(line)[1] ? { ...line, cells: filled(line) } : line));
}

/** Whether each pair has a paragraph of its own, in which only the first line has a separator. */
export function isInParagraphs(lines: Line[]): boolean {
  const body = lines.slice(lines.findIndex((line) => !isWhole(line)));
  const starts = body.filter((line, at) => !at || line.afterGap);
  const isPlaced = (line: Line, at: number) => isWhole(line) !== (!at || line.afterGap);
  return starts.length > 1 && starts.length < body.length && body.every(isPlaced);
}

/** Quizlet quotes nothing, so the second line of a definition stands alone. */
export function joinLines(lines: Line[], steps: Steps): Line[] {
  const joined: Line[] = [];
  const runOn: Line[] = [];
  for (const line of lines) {
    const above = joined.at(-1);
    if (above && !isWhole(above) && isWhole(line) && !line.afterGap) {
      runOn.push(line);
      above.cells.push(`${above.cells.pop()} ${line.cells[0]}`);
    } else joined.push({ ...line, cells: [...line.cells] });
  }
  const label = `Join ${nameLines(runOn)} to the line above`;
  const doubt = isInParagraphs(lines) ? 'Some pairs seem to run over several lines.' : undefined;
  return runOn.length && steps.offer('join-lines', label, false, doubt) ? joined : lines;
}

/** A spreadsheet writes no space after its commas and semicolons, so one with a space is prose. */
function joinProse(cells: string[], delimiter: string): string[] {
  const joined: string[] = [];
  for (const cell of cells) {
    joined.push(joined.length && /^ +\S/.test(cell) ? joined.pop() + delimiter + cell : cell);
  }
  return joined;
}

/** The line in `width` cells, where a separator too many is likely part of a card. */
function narrowed(line: Line, width: number, separator: Separator): string[] | undefined {
  const { cells, joints } = line;
  const delimiter = DELIMITERS[separator];
  if (['tab', 'gap'].includes(separator) || !cells.slice(width).some((cell) => cell.trim()))
    return undefined;
  const prose = delimiter && joinProse(cells, delimiter);
  if (prose && prose.length === width) return prose;
  if (width !== 2 || (prose && prose.length > 1)) return undefined;
  const rest = cells.slice(1).map((cell, at) => (at ? (delimiter ?? joints![at]) + cell : cell));
  return [cells[0]!, rest.join('')];
}

/** How many columns the list is meant to have. */
function meantWidth(lines: Line[], separator: Separator): number {
  const width = commonest(lines.map(({ cells }) => cells.length));
  if (separator !== 'comma' && separator !== 'semicolon') return width;
  const isPadded = lines.some(({ cells }) => cells.length === width && !cells.at(-1)!.trim());
  if (isPadded) return width;
  const proseWidths = lines.map(({ cells }) => joinProse(cells, '').length);
  const proseWidth = commonest(proseWidths);
  if (proseWidth > 1) return proseWidths.includes(width) ? width : proseWidth;
  // "big, grande, gros" among "red, rouge": only a pair of columns is common to them all.
  const pairs = lines.filter(({ cells }) => cells.length === 2);
  return pairs.length > Math.max(1, lines.length / 5) ? 2 : width;
}

export function joinCells(lines: Line[], separator: Separator, steps: Steps): Line[] {
  const regular = lines.filter(({ isAdded }) => !isAdded);
  const width = meantWidth(regular, separator);
  const mended = lines.map((line) => !line.isAdded && narrowed(line, width, separator));
  const wide = lines.filter((_, at) => mended[at]);
  const marks = separator === 'own' ? 'separators' : SEPARATOR_NAMES[separator];
  const label = `Keep the extra ${marks} on ${nameLines(wide)} inside a card`;
  if (!wide.length || !steps.offer('join-cells', label, true)) return lines;
  const isHabit = wide.length > lines.length / 2;
  return lines.map((line, at) => {
    const cells = mended[at];
    if (!cells) return line;
    const doubt = `has more ${marks} than the others: ${quote(line.text.trim())}`;
    return { ...line, cells, doubt: isHabit ? line.doubt : doubt };
  });
}
