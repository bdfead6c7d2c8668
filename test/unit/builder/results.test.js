import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { LIMITS } from '../../../builder/results/hand-in.ts';
import { studentsFile, trialsFile } from '../../../builder/results/merged-files.ts';
import { readFiles, readPasted } from '../../../builder/results/read.ts';
import { FLAGS, merge, rosterOf } from '../../../builder/results/roster.ts';
import { summarise } from '../../../builder/results/summary.ts';
import { scriptedClass, student } from '../../support/practical.js';
import { workbook } from '../../support/workbook.js';

/** "Download trials" of release c37250e: a failed practice, then a span of 3. */
const RELEASED = `challenge,protocol,pace,recall,trial,length,shown,answer,correct,first_response_ms,response_ms\r
corsi,lab,timed,backward,0,2,4 1,4 1,0,610,1040\r
corsi,lab,timed,backward,1,2,0 8,8 0,1,540,930\r
corsi,lab,timed,backward,2,2,3 5,5 3,1,480,910\r
corsi,lab,timed,backward,3,3,7 2 6,6 2 7,1,700,1650\r
corsi,lab,timed,backward,4,3,1 8 4,4 1 8,0,820,1990\r
corsi,lab,timed,backward,5,4,5 0 3 6,6 0 3 5,0,900,2710\r
corsi,lab,timed,backward,6,4,2 7 4 0,0 7 4 2,0,1010,2950\r
`;

const ANN = student('007', { corsi: 5, 'corsi-backward': 4 });

const read = (content, name = 'trials.csv') => readFiles([new File([content], name)]);
const rosterFrom = (...texts) =>
  rosterOf(
    merge(
      [],
      texts.map(readPasted).flatMap(({ handIns }) => handIns),
    ),
  );
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const cellsOf = (csv) => Papa.parse(csv, { skipEmptyLines: true }).data;
const brief = ({ participant, attempt, scores, counts, flags }) =>
  [participant, attempt, scores.corsi.span, counts ? 'counts' : 'out', ...flags].join(' ');

test('codes that are pasted around a file of trials are read too', () => {
  const [before, after] = ['A', 'B'].map((code) => student(code, { corsi: 4 }).code);
  const { handIns, skipped } = readPasted(`Mine: ${before}\n${ANN.content}${after}`);
  assert.deepEqual(
    [handIns.map(({ participant }) => participant), skipped],
    [['007', 'A', 'B'], []],
  );
});

test('the figures are the count, mean, sample deviation and median', () => {
  const spans = [2, 4, 4, 4, 5, 5, 7, 9];
  const codes = spans.map((corsi, at) => student(`P${at}`, { corsi, 'corsi-backward': 4 }).code);
  const { histograms, comparisons } = summarise(rosterFrom(codes.join('\n')));
  assert.equal(histograms[0].figures.join(' '), 'Students,8 Mean,5.00 SD,2.14 Median,4.5');
  assert.equal(histograms[0].bars.map(({ students }) => students).join(''), '0103201010');
  assert.deepEqual(
    comparisons[0].figures.map(([, value]) => value),
    ['4', '3', '1', '1.00'],
  );
});

test('a code and its file count once, in either order', () => {
  for (const texts of [
    [ANN.code, ANN.content, ANN.code.toLowerCase(), ANN.content],
    [ANN.content, ANN.code],
  ]) {
    const roster = rosterFrom(...texts);
    assert.deepEqual(roster.map(brief), ['007 1 5 counts']);
    assert.equal(rowsOf(trialsFile(roster)).length, rowsOf(ANN.content).length);
  }
});

test('a first attempt wins, and a clash or another series is kept and flagged', () => {
  const roster = rosterFrom(
    student('A', { corsi: 8 }, { attempt: 2 }).code,
    student('a', { corsi: 4 }).code,
    student('B', { corsi: 5 }).code,
    student('B', { corsi: 6 }).content,
    student('C', { corsi: 3 }, { attempt: 3 }).code,
    student('C', { corsi: 7 }, { series: 'Last year' }).code,
  );
  assert.deepEqual(roster.map(brief), [
    'a 1 4 counts',
    'A 2 8 out',
    `B 1 5 counts ${FLAGS.clash}`,
    `B 1 6 counts ${FLAGS.clash}`,
    `C 1 7 counts ${FLAGS.series}`,
    'C 3 3 counts',
  ]);
  assert.deepEqual(
    rowsOf(studentsFile(roster)).map(({ corsi }) => +corsi),
    [4, 5, 6, 7, 3],
  );
});

test('a file reads the same however a spreadsheet saves it again', async () => {
  const [header, ...rows] = cellsOf(ANN.content);
  const numbers = rows.map((row) => row.map((cell) => (/^\d+$/.test(cell) ? +cell : cell)));
  const saved = (data, options) => Papa.unparse(data, options);
  const forms = {
    'semicolons.csv': saved([header, ...numbers], { delimiter: ';' }),
    'unicode.txt': Buffer.from(`\ufeff${saved([header, ...rows], { delimiter: '\t' })}`, 'utf16le'),
    'titled.csv': saved([['Week 3'], [], header.map((name) => name.toUpperCase()), ...rows, []]),
    'reordered.csv': saved(
      [header, ...rows].map((row) => row.toReversed()),
      { quotes: true },
    ),
    'workbook.xlsx': workbook({ Trials: [header, ...numbers] }),
  };
  const clean = await read(ANN.content);
  assert.equal(clean.handIns[0].participant, '007');
  for (const [name, content] of Object.entries(forms)) {
    assert.deepEqual(await read(content, name), clean, name);
  }
  assert.equal(rosterFrom(ANN.content, saved([header, ...rows.toReversed()])).length, 1);

  const accented = student('Zoë7', { corsi: 4 }).content;
  assert.deepEqual(await read(Buffer.from(accented.slice(1), 'latin1')), await read(accented));
});

test('released files read, each as a student with no code', () => {
  const roster = rosterFrom(RELEASED, RELEASED, RELEASED.replace('2950', '3001'));
  const scores = { 'corsi-backward': { span: 3, correctTrials: 3 } };
  assert.deepEqual(
    roster.map(({ participant, scores, counts, flags }) => [participant, scores, counts, flags]),
    [
      ['', scores, true, []],
      ['', scores, true, []],
    ],
  );
});

test('a damaged or foreign file is named with its cause, and the rest of a zip reads', async () => {
  const files = {
    'a/cut.csv': ANN.content.split('\n').slice(0, -3).join('\n'),
    'b/edited.csv': ANN.content.replace(/(,1,2,\d \d,\d \d),1,/, '$1,0,'),
    'c/game.csv': RELEASED.replaceAll('lab', 'game'),
    'd/history.csv': 'when,challenge,score\n2027-03-04,corsi,5\n',
    'e/photo.png': '\x89PNG\0\0\0\0',
    'f/broken.zip': 'PK',
    'g/onlinetext.html': `<!doctype html><p>${student('G', { corsi: 4 }).code}</p>`,
    'h/mine.zip': zipSync({ [ANN.name]: strToU8(ANN.content) }),
    '__MACOSX/h/._mine.zip': 'x',
  };
  const entries = Object.entries(files).map(([path, it]) => [path, it.buffer ? it : strToU8(it)]);
  const { handIns, skipped } = await read(zipSync(Object.fromEntries(entries)), 'class.zip');
  assert.deepEqual(
    handIns.map(({ participant }) => participant),
    ['G', '007'],
  );
  assert.deepEqual(skipped, [
    '“a/cut.csv” has missing or doubled trials in Corsi Blocks, backward.',
    '“b/edited.csv” has trials in Corsi Blocks, forward that do not give its result code.',
    '“c/game.csv” is from a game, not from the lab procedure.',
    '“d/history.csv” holds no result code and no lab trials.',
    '“e/photo.png” holds no result code and no lab trials.',
    '“f/broken.zip” could not be opened.',
  ]);
});

test('a spoilt attempt is named as that, and not as missing trials', async () => {
  const { skipped } = await read(ANN.content.replace('007,1,', '007,#N/A,'), 'ann.csv');
  assert.deepEqual(skipped, ['“ann.csv”, for “007”, has “#N/A” where “attempt” needs a number.']);
});

test('no text becomes a formula, and the merged files read again', () => {
  const hostile = ANN.content.replaceAll(/^007/gm, '"=HYPERLINK(""x"",1)"');
  const others = scriptedClass(3).map(({ content }) => content);
  const roster = rosterFrom(
    hostile,
    student('S', { corsi: 3 }, { series: '+1' }).content,
    RELEASED,
    ...others,
  );
  for (const file of [studentsFile(roster), trialsFile(roster)]) {
    assert.equal(
      rowsOf(file).find(({ participant }) => participant).participant,
      `'=HYPERLINK("x",1)`,
    );
    assert.deepEqual(
      cellsOf(file)
        .flat()
        .filter((cell) => /^[=+@-]/.test(cell)),
      [],
    );
  }
  assert.equal(studentsFile(rosterFrom(trialsFile(roster))), studentsFile(roster));
  assert.equal(rosterFrom(studentsFile(rosterFrom(...others))).length, 3);
});

test('a class past the limit is refused whole', () => {
  const [handIn] = readPasted(ANN.code).handIns;
  const full = Array.from({ length: LIMITS.handIns }, (_, at) => ({
    ...handIn,
    participant: `P${at}`,
  }));
  assert.equal(merge(full, full).length, 5000);
  assert.throws(() => merge(full, [handIn]), /over 5,000 hand-ins, so none was added/);
});
