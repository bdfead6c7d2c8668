// The first release's links hold the list as text, with the user's answers on how to read it.
import type { Choices } from '../import/list/choices.ts';
import { readMarkdownPicture } from '../import/list/faces.ts';
import { readList } from '../import/list/parse.ts';
import { filledLines } from '../import/list/raw-lines.ts';
import { SEPARATOR_NAMES, split, type Separator } from '../import/list/separators.ts';
import { Steps } from '../import/list/steps.ts';
import { mentionsHeadings } from '../import/list/top.ts';
import { opened, readingOf } from '../import/source.ts';
import { readSettings } from '../project/settings.ts';
import type { Project, Row } from '../project/types.ts';

/** That release took these steps unasked, and the link's author saw the cards that they gave. */
const STEPS = { markers: true, quotes: true, 'plain-quotes': true };

/** It split a lone column at its spaces, and took more rows for a heading. */
function withReleasedGuesses(text: string, given: Choices): Choices {
  const choices = { ...given, steps: STEPS };
  const offered = readList(text, choices).questions.flatMap(({ answers }) => answers);
  choices.separator ??= offered
    .map((answer) => answer.choices.separator)
    .find((separator) => separator === 'space' || separator === 'hyphen');
  const { firstCells, questions } = readList(text, choices);
  const isAsked = questions.some(({ answers }) => 'heading' in answers[0]!.choices);
  return isAsked ? { ...choices, heading: mentionsHeadings(firstCells) } : choices;
}

/** Its table wrote tabs between cells and every picture as Markdown, so nothing is guessed. */
function readEditedRows(text: string): Row[] {
  const toFace = (cell = '') => readMarkdownPicture(cell) ?? { text: cell };
  return split(filledLines(text), 'tab', '', new Steps(STEPS)).map(({ cells }) => ({
    faces: [toFace(cells[0]), toFace(cells[1])],
    note: '',
  }));
}

export function readReleasedLink(query: URLSearchParams): Project {
  const [text, separator, heading, columns] = ['list', 'separator', 'heading', 'columns'].map(
    (name) => query.get(name) ?? '',
  ) as [string, string, string, string];
  const [, front, back] = /^(\d\d?) (\d\d?)$/.exec(columns) ?? [];
  const choices: Choices = {
    separator: Object.hasOwn(SEPARATOR_NAMES, separator) ? (separator as Separator) : undefined,
    heading: /^(yes|no)$/.test(heading) ? heading === 'yes' : undefined,
    columns: back ? [Number(front), Number(back)] : undefined,
  };
  const settings = readSettings(query.toString());

  if (query.get('edited'))
    return { rows: readEditedRows(text).slice(choices.heading ? 1 : 0), settings };
  const source = opened({ text, choices: withReleasedGuesses(text, choices) });
  return text.trim() ? { rows: readingOf(source).rows, settings, source } : { rows: [], settings };
}
