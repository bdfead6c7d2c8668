import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { addFiles } from '../../../builder/import/files.ts';
import {
  matchWithList,
  matchWithNames,
  matchWithRows,
  matchWithThemselves,
  soundWords,
  unmatchedCards,
} from '../../../builder/import/match-media.ts';
import { placeMedia } from '../../../builder/import/place-media.ts';
import { deckOf } from '../../../builder/project/deck.ts';
import { setRows, typeList, typeText } from '../../../builder/project/edits.ts';
import { Store } from '../../../builder/project/store.ts';

/** The rows once files of these names are dropped on the list. */
function place(list, ...names) {
  const store = new Store(() => {});
  typeList(store, list);
  const media = names.map((name) => ({
    name,
    kind: name.endsWith('mp3') ? 'audio' : 'picture',
    file: { name, blob: new Blob([name]) },
  }));
  return placeMedia(store.project, media).rows;
}

const describeFace = ({ text, picture, audio }) =>
  [text, picture?.name, audio?.name].filter(Boolean).join('+');
const assertRows = (rows, expected) =>
  assert.deepEqual(
    rows.map(({ faces }) => faces.map(describeFace).join('=')),
    expected,
  );

describe('photos and sounds', () => {
  it('join the row that says their name, however a computer spells it', () => {
    const names = ['key.jpg', 'La-clé.mp3'.normalize('NFD'), 'who.mp3'];
    assertRows(place('Key,la clé\nwho?,qui', ...names), [
      'Key+key.jpg=la clé+La-clé.mp3',
      'who?+who.mp3=qui',
    ]);
  });

  it('join the cards that ask for them', () => {
    assertRows(place('fox.png\trenard[sound:0017.mp3]', '0017.mp3', 'fox.png'), [
      'fox+fox.png=renard+0017.mp3',
    ]);
  });

  it('never take another’s place or name', () => {
    assertRows(place('', 'a.jpg', 'A.jpg'), ['a+a.jpg=', 'A+A-2.jpg=']);
  });

  it('are no pairs until their match is chosen', () => {
    const rows = place('', 'cat.jpg', 'dog.jpg', 'bark.mp3');
    assert.equal(unmatchedCards(rows).length, 3);
    assert.deepEqual(deckOf(rows).pairs, []);
  });

  it('take no word from a name that a device gave', () => {
    const names = [
      ...['IMG_2041.jpg', 'DSC00012.JPG', 'PXL_20240714_101500123.jpg', '20240714_101500.jpg'],
      ...['WhatsApp Image 2024-07-14 at 10.15.00.jpeg', 'Bildschirmfoto 2024-07-14.png'],
      ...['image (3).png', '3F2504E0-4F89-11D3-9A0C-0305E82C3301.jpg', 'New Recording 4.mp3'],
    ];
    for (const name of names) assert.equal(place('', name)[0].faces[0].text, '', name);
    for (const word of ['Apollo 11', '12', 'photosynthesis', 'l’œuf']) {
      assert.equal(place('', `${word}.jpg`)[0].faces[0].text, word);
    }
  });
});

describe('pictures with no match', () => {
  const PHOTOS = ['IMG_2041.jpg', 'IMG_2042.jpg'];

  it('can be matched with themselves, and are then described once', () => {
    const store = new Store(() => {});
    setRows(store, 'Matched', matchWithThemselves(place('', ...PHOTOS)));
    typeText(store, 0, 0, 'Gran');
    store.settle();
    assertRows(store.project.rows, [
      'Gran+IMG_2041.jpg=Gran+IMG_2041.jpg',
      'IMG_2042.jpg=IMG_2042.jpg',
    ]);
    assert.equal(store.deck.pairs.length, 2);
  });

  it('can be matched with their names, and a recording goes with the word', () => {
    assertRows(matchWithNames(place('', 'ice_cream.mp3', 'ice_cream.jpg', 'IMG_2041.jpg')), [
      'ice cream+ice_cream.jpg=ice cream+ice_cream.mp3',
      'IMG 2041+IMG_2041.jpg=IMG 2041',
    ]);
  });

  it('can be matched with a list, and leave the other rows alone', () => {
    assertRows(
      matchWithList(place('sun,sol\nmoon,luna', ...PHOTOS), '1. Klasse\r\n\r\nyes, sir\n'),
      [
        'sun=sol',
        'moon=luna',
        '1. Klasse+IMG_2041.jpg=1. Klasse',
        'yes, sir+IMG_2042.jpg=yes, sir',
      ],
    );
  });

  it('can go into the rows that are there', () => {
    assertRows(matchWithRows(place('sun,sol\nmoon,luna', ...PHOTOS)), [
      'sun+IMG_2041.jpg=sol',
      'moon+IMG_2042.jpg=luna',
    ]);
  });

  it('go in order as photos first, and then as the recordings of their words', () => {
    const dropped = place('', ...PHOTOS, 'Recording 1.mp3', 'Recording 2.mp3');
    assertRows(soundWords(matchWithList(dropped, 'chien\nchat')), [
      'chien+IMG_2041.jpg=chien+Recording-1.mp3',
      'chat+IMG_2042.jpg=chat+Recording-2.mp3',
    ]);
  });

  it('go into the rows together, where there is a row for each photo and sound', () => {
    assertRows(matchWithRows(place('sun,sol\nmoon,luna', PHOTOS[0], 'rec.mp3')), [
      'sun+IMG_2041.jpg=sol',
      'moon+rec.mp3=luna',
    ]);
  });

  it('refuse a list of another length', () => {
    const rows = place('sun,sol\nmoon,luna\nstar,estrella', ...PHOTOS);
    assert.throws(() => matchWithList(rows, 'one'), /has 1 line for 2 pictures/);
    assert.throws(() => matchWithRows(rows), /has 3 rows for 2 pictures/);
  });
});

describe('a file whose name begins with a dot', () => {
  it('is read where it is the author’s, and else named as skipped', async () => {
    const store = new Store(() => {});
    const files = ['.DS_Store', '._fox.jpg', '.net terms.csv'];
    await addFiles(
      store,
      files.map((name) => new File(['a,b\nc,d'], name)),
    );
    assertRows(store.project.rows, ['a=b', 'c=d']);
    assert.match(store.remarks.at(-1).text, /^Skipped .*“.DS_Store”, “._fox.jpg”\.$/);
  });
});
