// A sitting's scores as a line to paste into a chat: MT-<participant>-<19 symbols>. The symbols
// are the series (4), the attempt (2), each task's span and correct trials (8), and a check (5).
// Codes that were handed in must go on reading: a golden test pins the form.
import { TASK_NAMES, type Score, type TaskName } from './tasks.js';

export interface Result {
  participant: string;
  attempt: number;
  /** Stands for the series, whose name would not fit. */
  seriesTag: string;
  scores: Partial<Record<TaskName, Score>>;
}

const LONGEST_PARTICIPANT = 20;

/** Without 0, O, 1 and I, which people take for each other. */
const SYMBOLS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const BASE = SYMBOLS.length;
const NOT_TAKEN = 'ZZ';
const [TAG_LENGTH, ATTEMPT_LENGTH, CHECK_LENGTH] = [4, 2, 5];
/** The greatest prime below BASE ** CHECK_LENGTH. */
const PRIME = 33_554_393;

/** What a chat leaves alone, and a search can find in running text. */
const PARTICIPANT = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$/u;
const CODE = /MT-([\p{L}\p{M}\p{N}._-]{1,20}?)-([A-Z\d]{14})([A-Z\d]{5})/giu;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*/gu;
const LIKE_A_CODE = /^MT-.+-.|^MT-.{12}|^[^-]{1,3}-.+-[2-9A-HJ-NP-Z]{19}$|^MT.+-[A-Z\d]{19}$/i;

/** Undoes what input methods and word processors do to letters, digits and hyphens. */
export const plain = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\p{Pd}/gu, '-')
    .replace(/\p{Cf}/gu, '');

export const isParticipantCode = (text: string) =>
  text.length <= LONGEST_PARTICIPANT && PARTICIPANT.test(text);

/** "p07" and "P07" are one participant. */
export const foldCase = (participant: string) => participant.toUpperCase();

const toSymbols = (value: number, length: number): string =>
  length ? toSymbols(Math.floor(value / BASE), length - 1) + SYMBOLS[value % BASE] : '';

const fromSymbols = (symbols: string): number =>
  symbols ? fromSymbols(symbols.slice(0, -1)) * BASE + SYMBOLS.indexOf(symbols.at(-1)!) : 0;

/** A remainder by a prime, which any one wrong character changes, as does a swap of two. */
function checksum(text: string) {
  let sum = 1;
  for (const character of text) sum = (sum * 1031 + character.codePointAt(0)!) % PRIME;
  return sum;
}

const checkOf = (participant: string, body: string) =>
  toSymbols(checksum(`${foldCase(participant)}-${body}`), CHECK_LENGTH);

export const seriesTagOf = (series: string | null) => toSymbols(checksum(series ?? ''), TAG_LENGTH);

export function resultCode({ participant, attempt, seriesTag, scores }: Result) {
  const tasks = TASK_NAMES.map((task) => {
    const score = scores[task];
    return score ? toSymbols(score.span, 1) + toSymbols(score.correctTrials, 1) : NOT_TAKEN;
  });
  const body = seriesTag + toSymbols(attempt, ATTEMPT_LENGTH) + tasks.join('');
  return `MT-${participant}-${body}${checkOf(participant, body)}`;
}

function resultOf(participant: string, body: string): Result {
  const start = TAG_LENGTH + ATTEMPT_LENGTH;
  const scores: Result['scores'] = {};
  TASK_NAMES.forEach((task, index) => {
    const pair = body.slice(start + 2 * index, start + 2 * index + 2);
    if (pair === NOT_TAKEN) return;
    scores[task] = { span: fromSymbols(pair[0]!), correctTrials: fromSymbols(pair[1]!) };
  });
  const attempt = fromSymbols(body.slice(TAG_LENGTH, start));
  return { participant, attempt, seriesTag: body.slice(0, TAG_LENGTH), scores };
}

/** The codes in any text, in either case, and the words that were meant to be codes. */
export function findResultCodes(text: string) {
  const results: Result[] = [];
  const rest = plain(text).replace(CODE, (code, participant, body, check) => {
    if (check.toUpperCase() !== checkOf(participant, body.toUpperCase())) return code;
    results.push(resultOf(participant, body.toUpperCase()));
    return ' ';
  });
  const damaged = (rest.match(WORD) ?? []).filter((word) => LIKE_A_CODE.test(word.slice(0, 60)));
  return { results, damaged };
}
