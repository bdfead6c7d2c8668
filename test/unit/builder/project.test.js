import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as edits from '../../../builder/project/edits.ts';
import { projectIn, withProject } from '../../../builder/project/embedded.ts';
import { readFragment, writeFragment } from '../../../builder/project/link.ts';
import { dataAddress } from '../../../builder/project/media.ts';
import { emptyProject, Store } from '../../../builder/project/store.ts';

const textsIn = ({ rows }) => rows.map(({ faces }) => faces.map(({ text }) => text).join('='));
const languagesOf = ({ settings }) => [settings['front-lang'], settings['back-lang']];
const fileOf = (name, type = 'image/jpeg') => ({
  name,
  blob: new Blob([`bytes of ${name}`], { type }),
});

function storeWith(list) {
  const store = new Store(() => {});
  edits.typeList(store, list);
  return store;
}

function type(store, ...where) {
  edits.typeText(store, ...where);
  store.settle();
}

describe('the project', () => {
  const THREE = 'English,French,German\nkey,clé,Schlüssel\ndoor,porte,Tür\nroof,toit,Dach';

  it('keeps a row’s cells and its warning until that row is mended', () => {
    const store = storeWith('key,clé\nyes, please,oui\ndoor,\nroof,toit');
    type(store, 2, 1, 'porte');
    assert.deepEqual(textsIn(store.project), [
      'key=clé',
      'yes, please=oui',
      'door=porte',
      'roof=toit',
    ]);
    assert.deepEqual(
      store.deck.remarks.map(({ row }) => row),
      [2],
    );
    type(store, 1, 1, 'oui, merci');
    assert.deepEqual(store.deck.remarks, []);
  });

  it('keeps edits and removals when its list is read another way', () => {
    const store = storeWith(THREE);
    type(store, 0, 0, 'a key');
    edits.removeRow(store, 1);
    edits.chooseColumn(store, 1, 2);
    assert.deepEqual(textsIn(store.project), ['a key=Schlüssel', 'roof=Dach']);
    edits.choose(store, { heading: false });
    assert.deepEqual(textsIn(store.project), ['English=German', 'a key=Schlüssel', 'roof=Dach']);
  });

  it('has languages that follow their columns', () => {
    const store = storeWith(THREE);
    store.set({ 'front-lang': 'en-gb' });
    edits.chooseColumn(store, 1, 2);
    assert.deepEqual(languagesOf(store), ['en-gb', 'de']);
    edits.swap(store);
    assert.deepEqual(languagesOf(store), ['de', 'en-gb']);
    edits.chooseColumn(store, 0, 1);
    assert.deepEqual([languagesOf(store), textsIn(store.project)[0]], [['fr', 'en-gb'], 'clé=key']);
  });

  it('adds a second list below the first, the same way round', () => {
    const store = storeWith('English,French\nkey,clé');
    type(store, 0, 1, 'la clé');
    edits.typeList(store, 'French,English\nla porte,door');
    assert.deepEqual(textsIn(store.project), ['key=la clé', 'door=la porte']);
    edits.typeList(store, 'French,English\nla porte,door\nle toit,roof');
    assert.deepEqual(textsIn(store.project), ['key=la clé', 'door=la porte', 'roof=le toit']);
    assert.deepEqual(languagesOf(store), ['en', 'fr']);
  });

  it('fills down and across from a cell, as one edit', () => {
    const store = storeWith('key,\ndoor,\nroof,toit');
    edits.fillCells(store, 0, 1, '1. clé\r\n\r\n"le\ntoit"\r\nmur\r\n');
    assert.deepEqual(textsIn(store.project), ['key=1. clé', 'door=', 'roof=le toit', '=mur']);
    store.undo();
    edits.fillCells(store, 1, 0, 'wall\tmur\tmasculine');
    assert.deepEqual(
      [textsIn(store.project)[1], store.project.rows[1].note],
      ['wall=mur', 'masculine'],
    );
    const { project } = store;
    edits.fillCells(store, 0, 1, 'a\tb\tc');
    assert.deepEqual([store.project, store.remarks[0].level], [project, 'error']);
  });

  it('undoes and redoes any run of edits, one at a time', () => {
    const actions = [
      edits.addRow,
      edits.swap,
      edits.clearRows,
      (store) => edits.removeRow(store, 0),
      (store) => store.project.source && edits.choose(store, { heading: false }),
      (store) => store.startOver(),
    ];
    const property = fc.property(fc.array(fc.constantFrom(...actions), { maxLength: 8 }), (run) => {
      const store = storeWith(THREE);
      const states = new Set([store.project]);
      for (const act of run) {
        act(store);
        states.add(store.project);
      }
      for (const state of [...states].reverse().slice(1)) {
        store.undo();
        assert.equal(store.project, state);
      }
      for (const state of [...states].slice(1)) {
        store.redo();
        assert.equal(store.project, state);
      }
    });
    fc.assert(property, { seed: 15, numRuns: 60 });
  });

  it('undoes a word at once, and each half of a double click', () => {
    const store = storeWith('a,b');
    for (const text of ['c', 'cl', 'clé']) type(store, 0, 1, text);
    store.set({ speak: 'on' });
    store.set({ speak: '' });
    store.undo();
    assert.equal(store.settings.speak, 'on');
    store.undo();
    store.undo();
    assert.deepEqual(textsIn(store.project), ['a=b']);
  });
});

describe('a link', () => {
  it('brings back any rows as they were', () => {
    const text = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('./logo.png', '![a](b)', '1. a'),
    );
    const face = fc.record(
      { text, picture: fc.constant('/a.b') },
      { requiredKeys: ['text'], noNullPrototype: true },
    );
    const row = fc.record({ faces: fc.tuple(face, face), note: text }, { noNullPrototype: true });
    const property = fc.property(fc.array(row, { maxLength: 5 }), (rows) => {
      assert.deepEqual(readFragment(writeFragment({ ...emptyProject(), rows })).rows, rows);
    });
    fc.assert(property, { seed: 15, numRuns: 100 });
  });

  it('opens as the first release wrote it', () => {
    const open = (fields) => readFragment(new URLSearchParams(fields).toString());
    const typed = open({
      list: 'x;y;z\n1;a;b',
      separator: 'semicolon',
      heading: 'yes',
      columns: '2 1',
    });
    assert.deepEqual([textsIn(typed), typed.settings.heading], [['b=a'], '']);
    const edited = open({
      list: '\nx\ty\n./logo.png\t![A fox](/fox)',
      heading: 'yes',
      edited: 'on',
    });
    assert.deepEqual(edited.rows, [
      { faces: [{ text: './logo.png' }, { text: 'A fox', picture: '/fox' }], note: '' },
    ]);
  });

  it('keeps the cards that the first release guessed', () => {
    const cards = (list) =>
      textsIn(readFragment(new URLSearchParams({ list }).toString())).join('|');
    for (const list of [
      '1. a\tb\n2. c\td',
      'a b\nc d',
      '"a"\tb\nc\td',
      'My words,Their meaning\na,b\nc,d',
    ]) {
      assert.equal(cards(list), 'a=b|c=d', list);
    }
  });

  it('has the limits of a file', () => {
    const rows = Array(5001).fill({ faces: [{ text: 'a' }, { text: 'b' }], note: '' });
    const fragment = writeFragment({ ...emptyProject(), rows });
    assert.throws(() => readFragment(fragment), /over 5,000 rows/);
    assert.throws(() => readFragment(`list=${'a,b%0A'.repeat(5001)}`), /over 5,000 rows/);
  });

  it('is refused wherever it is cut, and never opens as a game of shapes', () => {
    const store = storeWith('key,clé\ndoor,porte');
    store.set({ title: 'Week 1' });
    const fragment = writeFragment(store.project);
    for (let length = 'v=3'.length; length < fragment.length; length++) {
      assert.throws(() => readFragment(fragment.slice(0, length)), /cut short/);
    }
    assert.throws(() => readFragment('v=2&title=Week+1&card'), /cut short/);
  });
});

describe('the project in a downloaded page', () => {
  it('holds each file once, and comes back with the rows that the game leaves out', async () => {
    const [shown, unfinished] = [fileOf('fox.jpg'), fileOf('owl.mp3', 'audio/mpeg')];
    const rows = [
      { faces: [{ text: 'fox', picture: shown }, { text: '</script><!--' }], note: 'red' },
      { faces: [{ text: 'owl', audio: unfinished, soundOnly: true }, { text: '' }], note: '' },
    ];
    const address = await dataAddress(shown);
    const page = await withProject(`<body><img src="${address}"></body>`, {
      ...emptyProject(),
      rows,
    });
    assert.equal(page.split(address).length, 2);
    assert.equal(page.split('</script>').length, 2);

    const opened = projectIn(page);
    assert.deepEqual(textsIn(opened), ['fox=</script><!--', 'owl=']);
    assert.equal(await opened.rows[0].faces[0].picture.blob.text(), 'bytes of fox.jpg');
    assert.equal(await dataAddress(opened.rows[1].faces[0].audio), await dataAddress(unfinished));
  });
});
