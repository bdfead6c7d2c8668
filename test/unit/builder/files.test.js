import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { addFiles } from '../../../builder/import/files.ts';
import { openQuestions } from '../../../builder/import/remarks.ts';
import { typeList } from '../../../builder/project/edits.ts';
import { Store } from '../../../builder/project/store.ts';
import { workbook } from '../../support/workbook.js';

const MB = 1024 * 1024;
const hex = (digits) => Buffer.from(digits, 'hex');
const textsIn = ({ project }) =>
  project.rows.map(({ faces }) => faces.map(({ text }) => text).join('='));

async function open(name, ...parts) {
  const store = new Store(() => {});
  await addFiles(store, [new File(parts, name)]);
  return store;
}

describe('a text file', () => {
  const LIST = 'year,año\nkey,clé\nstreet,Straße';
  const utf16 = Buffer.from(`\ufeff${LIST}`, 'utf16le');
  const encodings = {
    'UTF-8': LIST,
    'UTF-8 with a mark': `\ufeff${LIST}`,
    'UTF-16': utf16,
    'UTF-16, big end first': Buffer.from(utf16).swap16(),
    'Western European': Buffer.from(LIST, 'latin1'),
  };
  for (const [name, bytes] of Object.entries(encodings)) {
    it(`is read as ${name}`, async () => {
      assert.deepEqual(textsIn(await open('list.csv', bytes)), [
        'year=año',
        'key=clé',
        'street=Straße',
      ]);
    });
  }

  it('is read as Shift-JIS, which is kept as a guess', async () => {
    const store = await open(
      'list.csv',
      hex('82a282ca'),
      ',dog\n',
      hex('82cb82b1'),
      ',cat\n',
      hex('9085'),
      ',water',
    );
    assert.deepEqual(textsIn(store), ['いぬ=dog', 'ねこ=cat', '水=water']);
    assert.equal(store.project.source.encoded.encoding, 'shift_jis');
  });

  it('asks which letters are right, by a word of the file, until one is chosen', async () => {
    const store = await open('list.csv', hex('f865'), 'ka;river\nles;forest');
    const [{ answers }] = openQuestions(store);
    assert.deepEqual(
      answers.slice(0, 2).map(({ label }) => label),
      ['øeka', 'řeka'],
    );
    answers[1].run();
    assert.deepEqual([textsIn(store), openQuestions(store)], [['řeka=river', 'les=forest'], []]);
    assert.deepEqual(openQuestions(await open('list.csv', 'řeka;river')), []);
  });

  it('marks the letters that were never chosen, once another list follows', async () => {
    const store = await open('one.csv', hex('f865'), 'ka;river\nles;forest');
    await addFiles(store, [new File(['d,e'], 'two.csv')]);
    assert.deepEqual(
      store.deck.remarks.map(({ text }) => text),
      ['Row 1 has letters that were guessed.'],
    );
  });

  it('takes the place of the same file, and is added to any other', async () => {
    const store = await open('one.csv', 'a,b');
    await addFiles(store, [new File(['a,c'], 'one.csv')]);
    assert.equal(store.remarks[0].text, '“one.csv” replaced the list of the same name.');
    await addFiles(store, [new File(['d,e'], 'two.csv')]);
    assert.deepEqual(textsIn(store), ['a=c', 'd=e']);
  });
});

describe('a workbook', () => {
  it('gives its first sheet that holds pairs, with each cell whole', async () => {
    const rows = [
      ['English', 'French'],
      ['yes, "sir"', 'oui\nmonsieur'],
      [0.1 + 0.2, new Date('2024-07-14')],
    ];
    const store = await open(
      'week.xlsx',
      workbook({ Cover: [['Week 3']], Empty: [], Words: rows, More: [['a', 'b']] }),
    );
    assert.deepEqual(textsIn(store), ['yes, "sir"=oui monsieur', '0.3=2024-07-14']);
    assert.equal(store.settings['back-lang'], 'fr');
    assert.deepEqual(
      store.project.source.workbook.sheets.map(({ name }) => name),
      ['Cover', 'Words', 'More'],
    );
  });

  it('keeps the hours of a time, however long', async () => {
    const [TIME, DURATION, MINUTES, WITH_UNIT] = [2, 3, 4, 5];
    const cells = [
      [TIME, 0, '00:00'],
      [TIME, 32_730 / 86_400, '09:05:30'],
      [TIME, 45_000.75, '18:00'],
      [DURATION, 1.5, '36:00'],
      [DURATION, 2, '48:00'],
      [DURATION, 400.5, '9612:00'],
      [DURATION, -0.5, '-12:00'],
      [MINUTES, 2.5, '60:00'],
      [WITH_UNIT, 2.5, '2.5'],
    ];
    const rows = cells.map(([style, number]) => ['lap', { style, number }]);
    const store = await open('laps.xlsx', workbook({ Laps: rows }));
    assert.deepEqual(
      textsIn(store),
      cells.map(([, , text]) => `lap=${text}`),
    );
  });

  it('points out a formula that failed, as it does in pasted cells', async () => {
    const rows = [
      ['key', 'clé'],
      ['door', { error: '#N/A' }],
    ];
    const pasted = new Store(() => {});
    typeList(pasted, 'key\tclé\ndoor\t#N/A');
    for (const store of [await open('week.xlsx', workbook({ Words: rows })), pasted]) {
      assert.deepEqual(textsIn(store), ['key=clé', 'door=#N/A']);
      assert.match(store.deck.remarks[0].text, /^Row 2 has “#N\/A”, .* a formula fails/);
    }
  });

  it('opens beside a chart that has a tab of its own', async () => {
    const store = await open('week.xlsx', workbook({ Chart: null, Words: [['"key"', 'clé']] }));
    assert.deepEqual(textsIn(store), ['"key"=clé']);
  });

  it('opens as a script writes it, with no addresses and a time in words', async () => {
    const row = '<row><c t="inlineStr"><is><t>noon</t></is></c><c t="d"><v>12:00:00</v></c></row>';
    const store = await open('week.xlsx', workbook({ Words: row + row.replace('noon', 'midi') }));
    assert.deepEqual(textsIn(store), ['noon=12:00:00', 'midi=12:00:00']);
  });

  it('can hold a typed list in one column', async () => {
    const store = await open('week.xlsx', workbook({ Words: [['key - clé'], ['door - porte']] }));
    assert.deepEqual(textsIn(store), ['key=clé', 'door=porte']);
  });
});

describe('an H5P Memory Game', () => {
  const path = 'https://example.org/oak.jpg';
  const json = (value) => strToU8(JSON.stringify(value));
  const game = (...cards) =>
    open(
      'trees.h5p',
      zipSync({
        'h5p.json': json({ mainLibrary: 'H5P.MemoryGame' }),
        'content/content.json': json({ cards }),
      }),
    );

  it('keeps a picture’s credit as the pair’s note', async () => {
    const copyright = { author: 'Forest &amp; Field', license: 'CC BY', version: '4.0' };
    const { project } = await game(
      { image: { path, copyright } },
      { image: { path, copyright }, description: 'An oak' },
      { image: { path, copyright: { license: 'U' } } },
    );
    assert.deepEqual(
      project.rows.map(({ note }) => note),
      ['Forest & Field, CC BY 4.0', 'An oak (Forest & Field, CC BY 4.0)', ''],
    );
    assert.equal(project.settings.notes, 'on');
  });

  it('has its pictures as version 1.0 wrote them', async () => {
    const { project } = await game({ path, mime: 'image/jpeg' });
    assert.deepEqual(
      project.rows[0].faces.map(({ picture }) => picture),
      [path, path],
    );
  });
});

describe('a file that is refused', () => {
  const unread = (name, size) => ({ name, size, type: '', arrayBuffer: assert.fail });
  const file = (name, bytes) => new File([bytes], name);
  const padded = zipSync({ 'xl/workbook.xml': new Uint8Array(21 * MB) }, { level: 1 });
  const understated = Buffer.from(padded);
  understated.writeUInt32LE(10, understated.lastIndexOf('PK\x01\x02') + 24);
  const quiz = { 'h5p.json': strToU8('{"mainLibrary":"H5P.MultiChoice"}') };
  const cases = {
    'an OpenDocument workbook': [unread('a.ods', 9), /Paste its cells here, or save it as .xlsx/],
    'an Anki package': [unread('a.apkg', 9), /export “Notes in Plain Text”/],
    'the inside of an H5P file': [unread('content.json', 9), /add the whole .h5p file/],
    'a long list': [unread('a.csv', 2 * MB + 1), /“a.csv” is over 2 MB/],
    'a large photo': [unread('a.JPG', 40 * MB + 1), /over 40 MB. Export a smaller copy/],
    'a long sound': [unread('a.wav', 10 * MB + 1), /over 10 MB. Shorten it/],
    'a large workbook': [unread('a.xlsx', 20 * MB + 1), /over 20 MB/],
    'too many rows': [file('a.csv', 'a,b\n'.repeat(5001)), /over 5,000 rows/],
    'too many rows with those that are there': [
      file('a.csv', 'a,b\n'.repeat(4999)),
      /over 5,000 rows/,
    ],
    'an empty one': [file('a.txt', ' \n'), /is empty/],
    'a zip by another name': [file('a.csv', padded), /is not a list/],
    'rich text': [file('a.txt', '{\\rtf1 a}'), /is a document/],
    'a damaged workbook': [file('a.xlsx', 'PK\x03\x04'), /could not be read/],
    'a workbook that unpacks to too much': [file('a.xlsx', padded), /over 20 MB once unpacked/],
    'one that understates that': [file('a.xlsx', understated), /over 20 MB once unpacked/],
    'a cell in the far corner': [
      file('a.xlsx', workbook({ Far: '<row r="900000"><c r="XFD900000"><v>1</v></c></row>' })),
      /too large a sheet/,
    ],
    'a sheet that is padded with spaces': [
      file('a.xlsx', workbook({ Wide: ' '.repeat(MB) })),
      /too large a sheet/,
    ],
    'another kind of H5P': [file('a.h5p', zipSync(quiz)), /only H5P’s Memory Game/],
  };
  for (const [name, [given, message]] of Object.entries(cases)) {
    it(`leaves the project untouched: ${name}`, async () => {
      const store = new Store(() => {});
      typeList(store, 'a,b\nc,d');
      const { project } = store;
      await addFiles(store, [given]);
      assert.match(store.remarks[0].text, message);
      assert.equal(store.project, project);
    });
  }
});
