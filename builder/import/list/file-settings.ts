// The lines at the top with which Excel and Anki say how a file is written.
import type { Separator } from './separators.ts';
import { nameLines, type Steps } from './steps.ts';
import type { RawLine } from './types.ts';

const EXCEL = /^"?(sep)=(.)/i;
const ANKI =
  /^"?#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)/i;

const SEPARATORS: [Separator, RegExp][] = [
  ['tab', /^(tab|\t)/i],
  ['comma', /^(comma|,)/i],
  ['semicolon', /^(semicolon|;)/i],
  ['bar', /^(pipe|\|)/i],
  ['colon', /^(colon|:)/i],
  ['space', /^(space| )/i],
];

export interface FileSettings {
  /** The rest of the list. */
  lines: RawLine[];
  separator?: Separator;
  isAnki?: boolean;
  isHtml?: boolean;
  /** Whether the first of `lines` names the columns. */
  hasHeading?: boolean;
  /** Anki's note ids, note types, decks and tags. */
  otherColumns: number[];
}

export function readFileSettings(lines: RawLine[], steps: Steps): FileSettings {
  const settingIn = ({ text }: RawLine) => EXCEL.exec(text) ?? ANKI.exec(text);
  const end = lines.findIndex((line) => !settingIn(line));
  const top = end < 0 ? lines : lines.slice(0, end);
  if (
    !top.length ||
    !steps.offer('file-settings', `Follow the file’s settings on ${nameLines(top)}`, true)
  ) {
    return { lines, otherColumns: [] };
  }

  const settings = new Map(
    top.map(settingIn).map((found) => [found![1]!.toLowerCase(), found![2]!]),
  );
  const declared = settings.get('sep') ?? settings.get('separator') ?? '';
  const names = settings.get('columns');
  const rest = lines.slice(top.length);
  // A spreadsheet that saves the file again pads these lines with its own separator.
  const padding = /[^,;\t]([,;\t])\1*$/.exec(settings.get('separator') ?? '')?.[1];
  return {
    lines: names ? [{ ...top.at(-1)!, text: names }, ...rest] : rest,
    separator: SEPARATORS.find(([, name]) => name.test(padding ?? declared))?.[0],
    isAnki: !settings.has('sep'),
    isHtml: settings.has('html') ? /^true/i.test(settings.get('html')!) : undefined,
    hasHeading: !!names,
    otherColumns: [...settings].flatMap(([name, value]) =>
      name.endsWith(' column') ? parseInt(value) - 1 : [],
    ),
  };
}
