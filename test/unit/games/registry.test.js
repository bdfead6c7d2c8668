// The few files outside its own folder that name a game.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { GAMES } from '../../../src/games/definitions.ts';
import english from '../../../src/locales/en.ts';

const at = (path) => new URL(`../../../${path}`, import.meta.url);
const folders = readdirSync(at('src/games')).filter((name) => !name.includes('.'));

test('src/games/definitions.ts lists each folder of src/games by its tag', () => {
  assert.deepEqual(GAMES.map(({ tag }) => tag).sort(), folders);
});

for (const { tag, name } of GAMES) {
  test(`${tag} is exported from the module`, () => {
    assert.ok(readFileSync(at('src/index.ts'), 'utf8').includes(`/${tag}/define.js`));
  });

  test(`${tag} has one message that names it, which its placeholder shows`, async () => {
    const { strings } = await import(at(`src/games/${tag}/strings.ts`));
    const keys = Object.keys(strings).filter((key) => /^\w+\.name$/.test(key));
    assert.deepEqual(
      keys.map((key) => english.messages[key]),
      [name],
    );
  });
}
