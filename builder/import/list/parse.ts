import type { Choices } from './choices.ts';
import { findAltColumn, findNoteColumn, guessColumns, listFilledColumns } from './columns.ts';
import { readLines } from './lines.ts';
import { commonest } from './mend.ts';
import { aboutColumns, aboutLikelyHeading, aboutRival, quoteCells } from './questions.ts';
import type { Reading } from './reading.ts';
import { toRows } from './rows.ts';
import { nameLines, Steps } from './steps.ts';
import { onlyFirstIsCapitalised, readTop } from './top.ts';
import type { Line } from './types.ts';

function withoutTitle(lines: Line[], titleLines: number, steps: Steps): Line[] {
  const title = lines.slice(0, titleLines).map(({ cells }) => quoteCells(cells));
  const isSkipped = titleLines && steps.offer('title', `Skip the title: ${title.join(', ')}`);
  return isSkipped ? lines.slice(titleLines) : lines;
}

/** Tables pasted one below another repeat their heading. */
function withoutRepeats(lines: Line[], heading: Line | undefined, steps: Steps): Line[] {
  const isRepeat = ({ cells }: Line) => cells.join('\n') === heading?.cells.join('\n');
  const repeats = lines.filter(isRepeat);
  const label = `Skip the heading again on ${nameLines(repeats)}`;
  return repeats.length && steps.offer('repeats', label)
    ? lines.filter((line) => !isRepeat(line))
    : lines;
}

/** Reads a list, and says how. Throws a `Refusal` for one that is past a limit. */
export function readList(text: string, choices: Choices = {}): Reading {
  const steps = new Steps(choices.steps);
  const file = readLines(text, choices, steps);
  const top = file.isAnki ? { titleLines: 0, heading: !!file.hasHeading } : readTop(file.lines);

  const first = file.lines[top.titleLines];
  const heading = choices.heading ?? top.heading;
  const headingLine = heading ? first : undefined;
  const lines = withoutTitle(file.lines, top.titleLines, steps);
  const body = withoutRepeats(
    lines.filter((line) => line !== headingLine),
    headingLine,
    steps,
  );

  const table = headingLine ? [headingLine, ...body] : body;
  const width = Math.max(
    commonest(table.map(({ cells }) => cells.length)),
    headingLine?.cells.length ?? 2,
  );
  const altColumn = findAltColumn(body, headingLine);
  const filledColumns = listFilledColumns(table, headingLine);
  const candidates = filledColumns.filter(
    ({ index }) => index < width && ![altColumn, ...file.otherColumns].includes(index),
  );
  const indexes = candidates.map(({ index }) => index);
  const columns = choices.columns ?? guessColumns(indexes, body, headingLine);
  const noteColumn = choices.noteColumn ?? findNoteColumn(columns, headingLine);
  const mayBeHeading = choices.heading === undefined && !heading && onlyFirstIsCapitalised(body);

  return {
    rows: toRows(body, { columns, noteColumn, altColumn, width }, file, steps),
    separator: file.separator,
    own: file.own ?? '',
    between: file.between,
    heading,
    firstCells: first?.cells ?? [],
    columns,
    noteColumn,
    filledColumns,
    offers: steps.offers,
    questions: [
      ...aboutRival(file),
      ...(mayBeHeading ? body.slice(0, 1).map(aboutLikelyHeading) : []),
      ...(choices.separator === 'none' ? [] : aboutColumns(candidates, [...columns, noteColumn])),
    ],
  };
}
