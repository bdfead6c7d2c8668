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
    // A part of a script is a function of `exports`, which publint's pattern takes for CommonJS.
    const isAboutAPart = ({ code, args }) =>
      code === 'FILE_INVALID_FORMAT' && /\.min\.js$|\/lazy\//.test(args.actualFilePath);
    assert.deepEqual(
      messages.filter((it) => !isAboutAPart(it)).map((it) => formatMessage(it, pkg)),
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
