// Lines that were added to a list later, with another separator than its own.
import { areCells } from './guess-separator.ts';
import { isInParagraphs, isWhole } from './mend.ts';
import { DELIMITERS, SEPARATOR_NAMES, split, TYPED_MARKS, type Separator } from './separators.ts';
import { nameLines, type Steps } from './steps.ts';
import type { Line } from './types.ts';

const IN_PROSE: Separator[] = ['semicolon', 'comma'];
const LOPSIDED_DASH = /\s-|-\s/;
/** A tab that follows no other separator, and so is not there to line things up. */
const LONE_TAB = /[^\s,;:|=>–—-] *\t+ *[^\s,;:|=–—-]/;

interface Cut {
  cells: string[];
  at: Separator;
}

function cutAtAny(line: Line, separators: Separator[]): Cut | undefined {
  for (const at of separators) {
    const { cells } = split([line], at)[0]!;
    if (cells.length === 2) return { cells, at };
  }
  const cells = line.text.split(LOPSIDED_DASH);
  return isWhole(line) && cells.length === 2 ? { cells, at: 'hyphen' } : undefined;
}

/** How else the line can be cut, if the list's separator did not make a pair of it. */
function cutAnew(line: Line, separator: Separator, hasCells: boolean): Cut | undefined {
  const hasTab = separator !== 'tab' && LONE_TAB.test(line.text) && !line.text.includes('"');
  if (hasTab && (isWhole(line) || (DELIMITERS[separator] && !areCells([line], separator)))) {
    return { cells: line.text.trim().split(/\t+/), at: 'tab' };
  }
  if (isWhole(line)) return cutAtAny(line, [...TYPED_MARKS, 'bar', ...IN_PROSE]);
  // In "well, then - eh bien", below a file's cells, the comma is the author's.
  const isProse = hasCells && IN_PROSE.includes(separator) && !areCells([line], separator);
  return isProse ? cutAtAny(line, ['dash', 'arrow', 'equals', 'semicolon']) : undefined;
}

export function splitAddedLines(lines: Line[], separator: Separator, steps: Steps): Line[] {
  if (['none', 'lines'].includes(separator) || isInParagraphs(lines)) return lines;
  const hasCells = areCells(lines, separator);
  const cuts = lines.map((line) => cutAnew(line, separator, hasCells));
  const isOwn = (line: Line, at: number) => !isWhole(line) && !cuts[at];
  const [first, last] = [lines.findIndex(isOwn), lines.findLastIndex(isOwn)];
  if (first < 0) return lines;

  // "Homework: Friday", alone above the pairs, is a title.
  const isTopPairs =
    steps.answers.title === false ||
    (first > 1 && cuts.slice(0, first).every((cut) => cut?.at === cuts[0]?.at)) ||
    (!hasCells && cuts.slice(first).some((cut) => cut && cut.at !== 'tab'));
  const retried = lines.map((line, at): Line => {
    const cut = cuts[at];
    if (!cut) return line;
    const isCells = areCells([line], cut.at);
    if (at < first && !isTopPairs && !isCells) return line;
    // Between other rows, it may be the second line of a definition.
    const isDoubtful =
      at > first && at < last && !isCells && (hasCells || IN_PROSE.includes(cut.at));
    const doubt = `was split at ${SEPARATOR_NAMES[cut.at]}, unlike the rows around it`;
    return { ...line, cells: cut.cells, isAdded: true, ...(isDoubtful && { doubt }) };
  });
  const added = retried.filter(({ isAdded }) => isAdded);
  const label = `Split ${nameLines(added)} at another mark`;
  return added.length && steps.offer('other-marks', label, true) ? retried : lines;
}
