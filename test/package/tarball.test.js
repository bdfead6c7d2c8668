import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { MANIFEST, pack, run } from '../support/consumer.js';
import { temporaryFolder } from '../support/folder.js';

describe('the tarball', () => {
  const folder = temporaryFolder();
  let tarball, files;
  before(() => {
    tarball = pack(folder.path);
    files = run(folder.path, 'tar', '-tzf', tarball).match(/(?<=^package\/).+/gm);
  });
  after(folder.remove);

  it('gets no error, warning or suggestion from publint', async () => {
    const { buffer } = new Uint8Array(readFileSync(tarball));
    const { messages, pkg } = await publint({ pack: { tarball: buffer } });
    assert.deepEqual(
      messages.map((message) => formatMessage(message, pkg)),
      [],
    );
  });

  it('holds every exported file', () => {
    const targets = Object.values(MANIFEST.exports).flatMap((target) =>
      typeof target === 'string' ? target : Object.values(target),
    );
    const isPacked = (target) => files.some((file) => `./${file}`.startsWith(target.split('*')[0]));
    assert.deepEqual(
      targets.filter((target) => !isPacked(target)),
      [],
    );
  });

  it('holds no source, test or demo', () => {
    const others = files.filter((file) => !/^dist\/(?!demo\/).*\.(js|js\.map|d\.ts)$/.test(file));
    assert.deepEqual(others.sort(), [
      'LICENSE',
      'README.md',
      'custom-elements.json',
      'package.json',
    ]);
  });
});
