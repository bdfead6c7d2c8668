import type { Choices } from './choices.ts';
import { findAltColumn, findNoteColumn, guessColumns, listFilledColumns } from './columns.ts';
import { findDayColumns, withDays } from './days.ts';
import { headingLanguage } from './headings.ts';
import { readLines } from './lines.ts';
import { commonest } from './mend.ts';
import * as questions from './questions.ts';
import type { Reading, Skipped } from './reading.ts';
import { toRows } from './rows.ts';
import { nameLines, Steps, type Step } from './steps.ts';
import { mayBeHeading, readTop } from './top.ts';
import type { Line } from './types.ts';

const SKIPPED_AS: Partial<Record<Step, Skipped['as']>> = { rulers: 'rule', repeats: 'heading' };

function withoutTitle(lines: Line[], titleLines: number, steps: Steps): Line[] {
  const title = lines.slice(0, titleLines);
  const names = title.map(({ cells }) => questions.quoteCells(cells)).join(', ');
  return steps.skip('title', `Skip the title: ${names}`, lines, title);
}

/** Tables pasted one below another repeat their heading. */
function withoutHeading(lines: Line[], heading: Line | undefined, steps: Steps): Line[] {
  const rest = lines.filter((line) => line !== heading);
  const repeats = rest.filter(({ cells }) => cells.join('\n') === heading?.cells.join('\n'));
  return steps.skip('repeats', `Skip the heading again on ${nameLines(repeats)}`, rest, repeats);
}

/** A pair that was added in two cells goes where the wider rows have theirs. */
function alignedWith(columns: number[], line: Line): Line {
  if (!line.isAdded || line.cells.length > 2 || columns[0] === columns[1]) return line;
  const [front, back] = columns.toSorted((a, b) => a - b) as [number, number];
  const cells = Array<string>(back + 1).fill('');
  return { ...line, cells: cells.with(front, line.cells[0]!).with(back, line.cells[1]!) };
}

function listSkipped({ skips }: Steps, heading?: Line): Skipped[] {
  const skipped = skips.map(({ step, line, cells }): Skipped => ({
    line,
    cells,
    as: SKIPPED_AS[step] ?? 'title',
    // Near the top, it would be taken for a title next.
    restore: { steps: { [step]: false, ...(step !== 'repeats' && { title: false }) } },
  }));
  if (heading) {
    const { number: line, cells } = heading;
    skipped.push({ line, cells, as: 'heading', restore: { heading: false } });
  }
  return skipped.sort((a, b) => a.line - b.line);
}

/** Reads a list, and says how. Throws a `Refusal` for one that is past a limit. */
export function readList(text: string, choices: Choices = {}): Reading {
  const steps = new Steps(choices.steps);
  const file = readLines(text, choices, steps);
  const top = file.isAnki ? { titleLines: 0, heading: !!file.hasHeading } : readTop(file.lines);

  const first = file.lines[top.titleLines];
  const heading = choices.heading ?? top.heading;
  const headingLine = heading ? first : undefined;
  const body = withoutHeading(withoutTitle(file.lines, top.titleLines, steps), headingLine, steps);

  const regular = body.filter(({ isAdded }) => !isAdded);
  const table = headingLine ? [headingLine, ...regular] : regular;
  const filledColumns = listFilledColumns(table);
  const filled = filledColumns.map(({ index }) => index);
  const days = findDayColumns(file.isAnki ? [] : filled, regular, headingLine, steps);
  const width = Math.max(
    commonest(table.map(({ cells }) => cells.length)),
    headingLine?.cells.length ?? 2,
    days.title + 1,
  );
  const altColumn = findAltColumn(body, headingLine);
  const otherColumns = [altColumn, days.date, days.title, ...file.otherColumns];
  const candidates = filledColumns.filter(
    ({ index }) => index < width && !otherColumns.includes(index),
  );
  const indexes = candidates.map(({ index }) => index);
  const guess = guessColumns(indexes, regular, headingLine);
  const columns = choices.columns ?? guess.columns;
  const noteColumn = choices.noteColumn ?? findNoteColumn(columns, headingLine);
  const aligned = body.map((line) => alignedWith(columns, line));
  const undated = toRows(aligned, { columns, noteColumn, altColumn, width }, file, steps);
  const { rows, doubt } = withDays(undated, aligned, days, choices.dateOrder);

  const isOneColumn = !choices.separator && candidates.length === 1;
  const asksHeading = choices.heading === undefined && !heading && !file.isAnki;
  const rivalColumns = choices.columns ? undefined : guess.rival;
  const languageOf = (side: 0 | 1) => headingLanguage(headingLine?.cells[columns[side]] ?? '');
  return {
    rows,
    languages: [languageOf(0), languageOf(1)],
    separator: file.separator,
    own: file.own ?? '',
    between: file.between,
    heading,
    firstCells: first?.cells ?? [],
    columns,
    noteColumn,
    filledColumns,
    skipped: listSkipped(steps, headingLine),
    offers: steps.offers,
    questions: [
      ...questions.aboutSeparator(file, file.between, isOneColumn),
      ...(asksHeading && first && mayBeHeading(file.lines.slice(top.titleLines))
        ? [questions.aboutHeading(first)]
        : []),
      ...(rivalColumns ? [questions.aboutColumns(candidates, columns, rivalColumns)] : []),
      ...(doubt ? [questions.aboutDateOrder(doubt)] : []),
      ...steps.offers.flatMap(questions.aboutOffer),
    ],
    notes: rivalColumns ? [] : questions.noteUnused(candidates, [...columns, noteColumn]),
  };
}
