// A list becomes rows of the project, and can be read another way without undoing the user's edits.
import { checkRowCount } from '../project/limits.ts';
import { dayFields } from '../project/schedule.ts';
import type { Settings } from '../project/settings.ts';
import type { Face, Project, Row, Source } from '../project/types.ts';
import { readList } from './list/parse.ts';
import type { Reading } from './list/reading.ts';

export const LANGUAGE_SETTINGS = ['front-lang', 'back-lang'] as const;

export const isLong = (text: string) => text.length > 20_000;

/** A file's or a link's list, as it arrives. */
export const opened = (source: Source): Source => ({
  ...source,
  isOpen: true,
  isLong: isLong(source.text),
});

/** The source, while the text box holds it. */
export const typedSource = ({ source }: Project) =>
  source?.isOpen && !source.isLong ? source : undefined;

const readings = new WeakMap<Source, Reading>();

export function readingOf(source: Source): Reading {
  if (!readings.has(source)) readings.set(source, readList(source.text, source.choices));
  return readings.get(source)!;
}

export const isFromSource = (row: Row) => row.line !== undefined;

const withLanguages = (settings: Settings, [front = '', back = '']: string[]): Settings => ({
  ...settings,
  'front-lang': front,
  'back-lang': back,
});

/** A column keeps the language that the user gave it, until its heading changes. */
function followColumns({ settings, rows }: Project, after: Reading, before?: Reading): Settings {
  const isAlone = rows.every(isFromSource);
  const languages = after.languages.map((headed, side) => {
    if (!isAlone) return settings[LANGUAGE_SETTINGS[side]!];
    const was = before?.columns.indexOf(after.columns[side]!) ?? -1;
    const isSame = was >= 0 && before!.languages[was] === headed;
    return isSame ? settings[LANGUAGE_SETTINGS[was]!] : headed;
  });
  return withLanguages(settings, languages);
}

/** Notes that a project gains are there to be shown. */
export function showingNotes(settings: Settings, before: Row[], after: Row[]): Settings {
  const hasNotes = (rows: Row[]) => rows.some(({ note, doubt }) => note && !doubt);
  return hasNotes(after) && !hasNotes(before) ? { ...settings, notes: 'on' } : settings;
}

/** Puts `rows` where the present source's rows are. */
function withSourceRows(project: Project, source: Source, rows: Row[]): Project {
  const found = project.rows.findIndex(isFromSource);
  const others = project.rows.filter((row) => !isFromSource(row));
  checkRowCount(others.length + rows.length);
  const before = project.source && readingOf(project.source);
  const settings = followColumns(project, readingOf(source), before);
  return {
    ...project,
    source,
    rows: others.toSpliced(found < 0 ? others.length : found, 0, ...rows),
    settings: showingNotes(settings, project.rows, rows),
  };
}

/** Takes the place of the present source and its rows. */
export const replaceSource = (project: Project, source: Source) =>
  withSourceRows(project, source, readingOf(source).rows);

/** The question about a file's letters goes with its source, so the rows take it over. */
export function parted(row: Row, source?: Source): Row {
  const isGuessed = source?.encoded?.isInDoubt && row.faces.some(({ text }) => /[^ -~]/.test(text));
  return { ...row, line: undefined, ...(isGuessed && { doubt: 'has letters that were guessed' }) };
}

/** Adds a list below the rows that there are, with its languages on the same sides as theirs. */
export function addSource(project: Project, source: Source): Project {
  const rows = project.rows.map((row) => (isFromSource(row) ? parted(row, project.source) : row));
  const reading = readingOf(source);
  const [front, back] = reading.languages;
  const { settings } = project;
  const isReversed =
    rows.length &&
    front &&
    back &&
    front === settings['back-lang'] &&
    back === settings['front-lang'];
  const added = isReversed ? reversed(source) : source;
  return replaceSource({ ...project, rows, source: undefined }, added);
}

function reversed(source: Source): Source {
  const [front, back] = readingOf(source).columns;
  return { ...source, choices: { ...source.choices, columns: [back, front] } };
}

/** What the user changed stays, and the rest is as it is now read. */
function mergeRow(row: Row, before: Row, after: Row): Row {
  const pick = <Value>(own: Value, was: Value, now: Value) =>
    JSON.stringify(own) === JSON.stringify(was) ? now : own;
  const mergeFace = (side: 0 | 1): Face => {
    const [own, was, now] = [row.faces[side], before.faces[side], after.faces[side]];
    const keys = Object.keys({ ...own, ...was, ...now }) as (keyof Face)[];
    const fields = keys.map((key) => [key, pick(own[key], was[key], now[key])]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  };
  return {
    faces: [mergeFace(0), mergeFace(1)],
    note: pick(row.note, before.note, after.note),
    doubt: pick(row.doubt, before.doubt, after.doubt),
    line: row.line,
    ...dayFields({
      date: pick(row.date, before.date, after.date),
      heading: pick(row.heading, before.heading, after.heading),
    }),
  };
}

const contentOf = (row?: Row) => JSON.stringify([row?.faces, row?.note]);

/** Reads the source another way. Edits stay, and rows that the user removed stay away. */
export function reread(project: Project, changes: Partial<Source>): Project {
  const source = { ...project.source!, ...changes };
  const byLine = (rows: Row[]) => new Map(rows.map((row) => [row.line, row]));
  const before = byLine(readingOf(project.source!).rows);
  const after = byLine(readingOf(source).rows);
  const own = byLine(project.rows.filter(isFromSource));

  const lines = [...new Set([...own.keys(), ...after.keys()])].sort((a, b) => a! - b!);
  const rows = lines.flatMap((line) => {
    const [row, was, now] = [own.get(line), before.get(line), after.get(line)];
    if (!row) return was ? [] : now!;
    if (was && now) return mergeRow(row, was, now);
    return contentOf(row) === contentOf(was) ? [] : row;
  });
  return withSourceRows(project, source, rows);
}

/** Every card changes places with its match, and takes its language along. */
export function swapSides(project: Project): Project {
  const { rows, settings, source } = project;
  return {
    ...project,
    rows: rows.map((row) => ({ ...row, faces: [row.faces[1], row.faces[0]] })),
    settings: withLanguages(settings, [settings['back-lang'], settings['front-lang']]),
    source: source && reversed(source),
  };
}
