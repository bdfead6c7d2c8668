import { choose, readAgain, removeOtherRows } from '../project/edits.ts';
import type { Store } from '../project/store.ts';
import type { Remark, Source } from '../project/types.ts';
import { count, quote } from '../wording.ts';
import { languageName } from './list/card-languages.ts';
import { isFromSource, LANGUAGE_SETTINGS, readingOf } from './source.ts';
import { decode, spellings } from './text-file.ts';

export interface OpenQuestion {
  text: string;
  answers: NonNullable<Remark['action']>[];
}

export function chooseLetters(store: Store, encoding: string) {
  const { bytes } = store.project.source!.encoded!;
  readAgain(store, { text: decode(bytes, encoding), encoded: { bytes, encoding } });
}

function aboutLetters(store: Store, { encoded }: Source): OpenQuestion[] {
  if (!encoded?.isInDoubt) return [];
  const answers = spellings(encoded).map(({ word, encoding }) => ({
    label: word,
    run: () => chooseLetters(store, encoding),
  }));
  return [{ text: 'The file does not name its alphabet. Which is spelt right?', answers }];
}

/** What the user has to decide before the last list is ready. */
export function openQuestions(store: Store): OpenQuestion[] {
  const { source, rows } = store.project;
  if (!source || !rows.some(isFromSource)) return [];
  const questions = readingOf(source).questions.map(({ text, answers }) => ({
    text,
    answers: answers.map(({ label, choices }) => ({ label, run: () => choose(store, choices) })),
  }));
  return [...aboutLetters(store, source), ...questions];
}

/** What the user should know about the list that was last imported. */
export function remarksOnSource(store: Store): Remark[] {
  const { source, rows, settings } = store.project;
  if (!source) return [];
  const reading = readingOf(source);
  const remarks = reading.notes.map((text): Remark => ({ level: 'info', text }));
  const check = (text: string) => remarks.push({ level: 'check', text });

  const { workbook } = source;
  if (workbook && workbook.sheets.length > 1) {
    check(
      `Only ${quote(workbook.sheets[workbook.at]!.name)} was read, of ${workbook.sheets.length} sheets.`,
    );
  }
  if (workbook?.hasNumbers) {
    check(
      'Numbers and dates are read without their formatting, so 50% is 0.5. To keep it, paste the cells.',
    );
  }

  const others = rows.filter((row) => !isFromSource(row)).length;
  if (!others || !source.isOpen) return remarks;
  reading.languages.forEach((language, side) => {
    if (!language || language === settings[LANGUAGE_SETTINGS[side]!]) return;
    check(
      `One column is headed ${languageName(language)}, and the other rows are not. Check the languages below.`,
    );
  });
  const text = `The list was added to ${others > 1 ? `${count(others)} other rows` : 'one other row'}.`;
  const action = { label: 'Keep only this list', run: () => removeOtherRows(store) };
  return [...remarks, { level: 'info', text, action }];
}
