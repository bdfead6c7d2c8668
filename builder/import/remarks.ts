import { choose, removeOtherRows } from '../project/edits.ts';
import type { Store } from '../project/store.ts';
import type { Remark } from '../project/types.ts';
import { count, quote } from '../wording.ts';
import { languageName } from './list/card-languages.ts';
import { headedLanguages, isFromSource, LANGUAGE_SETTINGS, readingOf } from './source.ts';
import { ENCODING_NAMES } from './text-file.ts';

/** What the user should know or decide about the list that was last imported. */
export function remarksOnSource(store: Store): Remark[] {
  const { source, rows, settings } = store.project;
  if (!source) return [];
  const reading = readingOf(source);
  const remarks = reading.questions.map(({ text, other }): Remark => ({
    level: 'check',
    text,
    action: other && { label: other.label, run: () => choose(store, other.choices) },
  }));
  const check = (text: string) => remarks.push({ level: 'check', text });

  const { encoded, workbook } = source;
  if (encoded) {
    const name = ENCODING_NAMES[encoded.encoding as keyof typeof ENCODING_NAMES];
    check(
      `The file does not name its alphabet, and was read as ${name}. If letters look wrong, change “Letters”.`,
    );
  }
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
  headedLanguages(reading).forEach((language, side) => {
    if (!language || language === settings[LANGUAGE_SETTINGS[side]!]) return;
    check(
      `One column is headed ${languageName(language)}, and the other rows are not. Check the languages below.`,
    );
  });
  const text = `The list was added to ${others > 1 ? `${count(others)} other rows` : 'one other row'}.`;
  const action = { label: 'Keep only this list', run: () => removeOtherRows(store) };
  return [...remarks, { level: 'info', text, action }];
}
