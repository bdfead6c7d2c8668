// Finds the hand-ins in whatever is pasted or dropped.
import { unzipSync } from 'fflate';
import { findResultCodes } from '../../src/games/memory-test/practical/result-code.ts';
import { decode, encodingOf } from '../import/text-file.ts';
import { readWorkbook } from '../import/workbook.ts';
import { megabytes, Refusal } from '../project/limits.ts';
import { count } from '../wording.ts';
import { joinReadings, LIMITS, type Reading } from './hand-in.ts';
import { readTrials } from './read-trials.ts';

/** What systems leave in folders and zips unasked. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)|\/$/;
/** A platform's zip may hold a student's own. */
const MOST_ZIPS_DEEP = 2;
/** Of six cells or more. */
const TABLE_ROW = /^(?:[^,;\t|]*[,;\t|]){5}/;
const LONGEST_SHOWN = 60;
/** A browser takes a while to open each file, and only so many large ones fit in memory. */
const OPENED_TOGETHER = 16;

type Bytes = Uint8Array<ArrayBuffer>;

const skip = (sentence: string): Reading => ({ handIns: [], skipped: [sentence] });
const isEmpty = ({ handIns, skipped }: Reading) => !handIns.length && !skipped.length;
const holdsNothing = (source: string) => skip(`${source} holds no result code and no lab trials.`);
const tooLarge = (source: string) => `${source} is over ${megabytes(LIMITS.bytes)}.`;
const TOO_MANY = `That is over ${count(LIMITS.filesAtOnce)} files. Add only the hand-ins.`;

function findIn(text: string, source: string): Reading {
  const lines = text.split(/\r\n?|\n/);
  const table = readTrials(lines.join('\n'), source);
  const outsideTable = table ? lines.filter((line) => !TABLE_ROW.test(line)).join('\n') : text;
  const { results, damaged } = findResultCodes(outsideTable);
  const ask = (code: string) =>
    `The code “${code.slice(0, LONGEST_SHOWN)}” is mistyped or cut short. Ask for it again.`;
  const codes = { handIns: results, skipped: damaged.map(ask) };
  return table ? joinReadings([table, codes]) : codes;
}

export function readPasted(text: string): Reading {
  const source = 'The pasted text';
  if (text.length > LIMITS.bytes) return skip(tooLarge(source));
  const reading = findIn(text, source);
  return isEmpty(reading) ? holdsNothing(source) : reading;
}

async function textsIn(name: string, bytes: Bytes) {
  if (/\.xlsx$/i.test(name)) {
    return (await readWorkbook(new File([bytes], name))).workbook!.sheets.map(({ text }) => text);
  }
  const encoding = await encodingOf(bytes);
  return encoding ? [decode(bytes, encoding)] : [];
}

async function readZip(zip: Bytes, source: string, depth: number) {
  let [files, size] = [0, 0];
  const entries = unzipSync(zip, {
    filter({ name, originalSize }) {
      if (++files > LIMITS.filesAtOnce) throw new Refusal(TOO_MANY);
      if ((size += originalSize) > LIMITS.bytes)
        throw new Refusal(tooLarge(`${source}, unpacked,`));
      return !CLUTTER.test(name);
    },
  });
  const readings: Reading[] = [];
  for (const [path, bytes] of Object.entries(entries)) {
    readings.push(await readBytes(path, bytes as Bytes, depth + 1));
  }
  return joinReadings(readings);
}

async function readBytes(
  name: string,
  opening: Bytes | Promise<Bytes>,
  depth = 0,
): Promise<Reading> {
  const source = `“${name}”`;
  try {
    const bytes = await opening;
    if (!bytes.length) return skip(`${source} is empty.`);
    const reading =
      /\.zip$/i.test(name) && depth < MOST_ZIPS_DEEP
        ? await readZip(bytes, source, depth)
        : joinReadings((await textsIn(name, bytes)).map((text) => findIn(text, source)));
    return isEmpty(reading) ? holdsNothing(source) : reading;
  } catch (error) {
    return skip(error instanceof Refusal ? error.message : `${source} could not be opened.`);
  }
}

async function readFile(file: File) {
  if (file.size > LIMITS.bytes) return skip(tooLarge(`“${file.name}”`));
  return readBytes(
    file.name,
    file.arrayBuffer().then((buffer) => new Uint8Array(buffer)),
  );
}

export async function readFiles(files: File[]): Promise<Reading> {
  if (files.length > LIMITS.filesAtOnce) return skip(TOO_MANY);
  const wanted = files.filter(({ name }) => !CLUTTER.test(name));
  const readings: Reading[] = [];
  for (let at = 0; at < wanted.length; at += OPENED_TOGETHER) {
    readings.push(...(await Promise.all(wanted.slice(at, at + OPENED_TOGETHER).map(readFile))));
  }
  return joinReadings(readings);
}
