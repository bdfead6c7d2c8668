// Reads a file of trials: a student's, a lone run's, or this page's own merged one.
import Papa from 'papaparse';
import { CHALLENGES } from '../../src/games/memory-test/challenges/index.ts';
import {
  findResultCodes,
  seriesTagOf,
  type Result,
} from '../../src/games/memory-test/practical/result-code.ts';
import {
  isTaskOver,
  scored,
  scoreOf,
  TASK_NAMES,
  TASK_TITLES,
  taskOf,
  TASKS,
  type TaskName,
} from '../../src/games/memory-test/practical/tasks.ts';
import { Refusal } from '../project/limits.ts';
import { quote } from '../wording.ts';
import type { HandIn, Reading, TrialRow } from './hand-in.ts';

type Row = Record<string, string | undefined>;

const NEEDED = ['challenge', 'protocol', 'recall', 'trial', 'length', 'correct'];
/** Rows that agree in these are one hand-in. */
const IDENTIFYING = ['hand_in', 'participant', 'attempt', 'series', 'result_code'];
const SEPARATORS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 20;

/** What a spreadsheet makes of a code such as 12345678901234, 1-2 or MAR5. */
const CONVERTED = /^[\d.,]+E\+\d+$|^\d+[-/.]\w|^\w{3}-\d\d$|\?/i;

const columnName = (cell: string) =>
  cell
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');

/** A heading row tells the separator better than a guess could, with a title above it. */
function findHeader(text: string) {
  for (const delimiter of SEPARATORS) {
    const { data } = Papa.parse<string[]>(text.slice(0, 20_000), {
      delimiter,
      preview: MOST_TITLE_ROWS,
    });
    const top = data.map((cells) => cells.map(columnName));
    const at = top.findIndex((names) => names.includes('trial') && names.includes('correct'));
    if (at >= 0) return { delimiter, at, columns: top[at]! };
  }
}

/** A spreadsheet may add a separator of thousands, or decimal zeros. */
function wholeNumber(row: Row, column: string) {
  const cell = row[column] ?? '';
  const digits = cell.replace(/[.,]0{1,2}$/, '').replace(/[.,'’\s](?=\d{3})/g, '');
  if (/^\d{1,9}$/.test(digits)) return Number(digits);
  throw new Refusal(`has ${cell ? quote(cell) : 'an empty cell'} where “${column}” needs a number`);
}

function trialOf(row: Row): TrialRow {
  if (row.protocol?.toLowerCase() === 'game') {
    throw new Refusal('is from a game, not from the lab procedure');
  }
  const task = taskOf(row.challenge!.toLowerCase(), row.recall!.toLowerCase());
  if (!task) throw new Refusal(`has an unknown task, ${quote(`${row.challenge} ${row.recall}`)}`);
  const mark = /^(?:(1|true)|0|false)(?:[.,]0+)?$/i.exec(row.correct ?? '');
  if (!mark) throw new Refusal(`has ${quote(row.correct ?? '')} where “correct” needs 1 or 0`);
  const time = (column: string) => (row[column] ? wholeNumber(row, column) : null);
  return {
    task,
    trial: wholeNumber(row, 'trial'),
    length: wholeNumber(row, 'length'),
    shown: row.shown ?? '',
    answer: row.answer ?? '',
    correct: !!mark[1],
    firstResponseMs: time('first_response_ms'),
    responseMs: time('response_ms'),
  };
}

/** In their order and once each, however the sheet was sorted or pasted together. */
function trialsOf(rows: Row[]) {
  const distinct = new Map(rows.map(trialOf).map((trial) => [JSON.stringify(trial), trial]));
  const trials = [...distinct.values()];
  const tasks = [...new Set(trials.map(({ task }) => task))];
  return trials.sort((a, b) => tasks.indexOf(a.task) - tasks.indexOf(b.task) || a.trial - b.trial);
}

function scoreIn(trials: TrialRow[], task: TaskName, claimed: Result | undefined) {
  const own = scored(trials.filter((trial) => trial.task === task));
  if (!own.length && !claimed?.scores[task]) return undefined;
  const longest = CHALLENGES[TASKS[task].challenge].longestInLab!;
  const isWhole = own.every(({ trial, length }, at) => trial === at + 1 && length <= longest);
  if (!isWhole || !isTaskOver(own, longest)) {
    throw new Refusal(`has missing or doubled trials in ${TASK_TITLES[task]}`);
  }
  const score = scoreOf(own);
  if (claimed && JSON.stringify(claimed.scores[task]) !== JSON.stringify(score)) {
    throw new Refusal(`has trials in ${TASK_TITLES[task]} that do not give its result code`);
  }
  return score;
}

function handInOf(rows: Row[]): HandIn {
  const first = rows[0]!;
  const { participant = '', date = '', seed = '', series = '' } = first;
  const [claimed] = findResultCodes(first.result_code ?? '').results;
  // Before the trials: a spoilt attempt parts a row from the others, which then seem to be missing.
  const attempt = first.attempt ? wholeNumber(first, 'attempt') : (claimed?.attempt ?? 1);
  const trials = trialsOf(rows);
  const scores: HandIn['scores'] = {};
  for (const task of TASK_NAMES) {
    const score = scoreIn(trials, task, claimed);
    if (score) scores[task] = score;
  }
  if (!Object.keys(scores).length) throw new Refusal('has only practice trials');
  // The result code still has the participant that a spreadsheet turned into a number or a date.
  const wasConverted =
    claimed &&
    (!participant ||
      Number(participant) === Number(claimed.participant) ||
      CONVERTED.test(participant));
  return {
    participant: wasConverted ? claimed.participant : participant,
    attempt,
    seriesTag: claimed?.seriesTag ?? seriesTagOf(series),
    scores,
    file: { date, seed, series, trials },
  };
}

function groupsOf(lines: string[][], columns: string[]) {
  const groups = new Map<string, Row[]>();
  const cleaned = (cell = '') => cell.trim().replace(/^'(?=[=+\-@])/, '');
  let loneRuns = 0;
  for (const cells of lines) {
    const row: Row = {};
    columns.forEach((name, at) => (row[name] = cleaned(cells[at])));
    // Files that were joined end to end repeat the heading.
    if (columnName(row.trial!) === 'trial') loneRuns++;
    else if (row.challenge || row.recall) {
      const isLone = !row.participant && !row.hand_in;
      const key = JSON.stringify([isLone && loneRuns, IDENTIFYING.map((column) => row[column])]);
      if (groups.has(key)) groups.get(key)!.push(row);
      else groups.set(key, [row]);
    }
  }
  return [...groups.values()];
}

/** Undefined for a text that is no table of trials. `source` starts a sentence about it. */
export function readTrials(text: string, source: string): Reading | undefined {
  const header = findHeader(text);
  if (!header) return undefined;
  const { delimiter, at, columns } = header;
  const lacking = NEEDED.find((column) => !columns.includes(column));
  if (lacking) return { handIns: [], skipped: [`${source} has no “${lacking}” column.`] };

  const groups = groupsOf(Papa.parse<string[]>(text, { delimiter }).data.slice(at + 1), columns);
  const reading: Reading = {
    handIns: [],
    skipped: groups.length ? [] : [`${source} has no trials.`],
  };
  for (const rows of groups) {
    try {
      reading.handIns.push(handInOf(rows));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { participant } = rows[0]!;
      const whose = participant && groups.length > 1 ? `, for ${quote(participant)},` : '';
      reading.skipped.push(`${source}${whose} ${error.message}.`);
    }
  }
  return reading;
}
