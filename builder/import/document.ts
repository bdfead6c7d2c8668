// A file that holds a list, or an H5P game.
import { checkRowCount } from '../project/limits.ts';
import { namer } from '../project/media.ts';
import { hasDates, isReadDate } from '../project/schedule.ts';
import type { Store } from '../project/store.ts';
import { checkSettings } from '../project/settings.ts';
import type { Project, Row, Source } from '../project/types.ts';
import { kindOf } from './file-kinds.ts';
import { readH5p, type H5pGame } from './h5p.ts';
import { addSource, opened, parted, readingOf, replaceSource, showingNotes } from './source.ts';
import { readTextFile } from './text-file.ts';
import { readWorkbook } from './workbook.ts';

/** A file of the same name as the last list, whose rows are unedited, is that list mended. */
export const isAgain = ({ source }: Project, name?: string) =>
  !!source?.isOpen && source.name === name;

/** Next month's sheet may have this month's name, so it replaces only its own days. */
function keepingOtherDays(project: Project, source: Source): Project {
  const { rows: given } = readingOf(source);
  const dates = new Set(given.map(({ date }) => date));
  const isOtherDay = ({ date = '' }: Row) => isReadDate(date) && !dates.has(date);
  const rows = project.rows.map((row) => (isOtherDay(row) ? parted(row, project.source) : row));
  return hasDates(given) ? { ...project, rows } : project;
}

const withList = (project: Project, source: Source) =>
  isAgain(project, source.name)
    ? replaceSource(keepingOtherDays(project, source), source)
    : addSource(project, source);

function withH5p(project: Project, { rows, title, colour, cardBack }: H5pGame): Project {
  checkRowCount(project.rows.length + rows.length);
  const given = checkSettings({ title, accent: colour });
  const { settings } = project;
  const look = { title: settings.title || given.title, accent: settings.accent || given.accent };
  return {
    ...project,
    rows: [...project.rows, ...rows],
    settings: showingNotes({ ...settings, ...look }, project.rows, rows),
    cardBack: project.cardBack ?? cardBack,
  };
}

/** Reads a list or a game. What it gives is applied to the project as that is by then. */
export async function readDocument(
  store: Store,
  file: File,
): Promise<(project: Project) => Project> {
  const kind = kindOf(file);
  if (kind === 'h5p') {
    const game = await readH5p(file, namer(store.project), (...progress) =>
      store.showProgress(progress),
    );
    return (project) => withH5p(project, game);
  }
  const source = await (kind === 'workbook' ? readWorkbook : readTextFile)(file);
  return (project) => withList(project, opened(source));
}
