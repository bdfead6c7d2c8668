import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readDraft } from '../../../builder/project/drafts.ts';
import { projectIn } from '../../../builder/project/embedded.ts';
import { readFragment } from '../../../builder/project/link.ts';
import { localFiles } from '../../../builder/project/media.ts';
import {
  cardsOf,
  RELEASED_DRAFT,
  RELEASED_TEXTS,
  releasedBytes,
  SETTINGS,
  statedIn,
  without,
  WORDS,
  WORDS_WITH_MEDIA,
} from '../../support/released-builder.js';

const record = (kind) => RELEASED_DRAFT.find(([key]) => String(key).startsWith(kind))[1];
const FILES = record('files').map((file) => ({
  ...file,
  bytes: Buffer.from(file.bytes.base64, 'base64'),
}));

async function assertWhole(project) {
  assert.deepEqual(statedIn(project), { ...SETTINGS.words, stylesheet: 'on' });
  assert.deepEqual(cardsOf(project), WORDS_WITH_MEDIA);
  assert.equal(project.cardBack.name, 'logo.webp');
  const read = async ({ name, blob }) => ({
    name,
    type: blob.type,
    bytes: Buffer.from(await blob.arrayBuffer()),
  });
  assert.deepEqual(await Promise.all(localFiles(project).map(read)), FILES);
}

describe('from the builder of release c37250e, with every setting and card', () => {
  it('a draft opens, with the list that it was read from', async () => {
    const project = readDraft(record('project'), FILES);
    await assertWhole(project);
    assert.equal(project.source.text, record('project').source.text);
    assert.deepEqual(
      project.rows.map(({ line }) => line),
      [2, 3, 4, 5, 6, 7],
    );
  });

  it('a saved file opens', () => assertWhole(projectIn(String(releasedBytes('game.html')))));

  for (const [name, { editLink, playLink }] of Object.entries(RELEASED_TEXTS)) {
    const open = (link) => readFragment(new URL(link).hash.slice(1));
    const linked = without(SETTINGS[name], 'closing-link', 'closing-label');
    const rows = name === 'words' ? WORDS : [];

    it(`a colleague’s link opens: ${name}`, () => {
      assert.deepEqual(statedIn(open(editLink)), linked);
      assert.deepEqual(cardsOf(open(editLink)), rows);
    });

    it(`a player’s link opens: ${name}`, () => {
      const forPlayers = without(linked, 'script', 'language-script', 'media-folder', 'analytics');
      assert.deepEqual(statedIn(open(playLink)), forPlayers);
      assert.deepEqual(cardsOf(open(playLink)), rows.slice(0, -1));
    });
  }
});
