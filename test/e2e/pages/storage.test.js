import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { finish, readyGame, stored } from '../../support/finish.js';
import { embed, NOW, openHost, openTab, SCRIPT_PATH } from '../../support/host-page.js';

const KEYS = [
  'memory_best',
  'position_memory_best',
  'memory_test_best',
  'memory_test_history',
  'memory_variant_best',
];
const body = embed('memory-test') + embed('memory-match') + embed('position-memory');
const row = (age, challenge, score) => ({ at: NOW - age, challenge, score });

/** Opens the games on a site whose storage already holds `entries`; text is stored as it is. */
async function openWith(t, entries, prepare) {
  const host = await openHost(t, { script: '', body });
  const texts = Object.entries(entries).map(([key, value]) => [
    key,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  await host.page.evaluate((texts) => texts.forEach((one) => localStorage.setItem(...one)), texts);
  if (prepare) await host.page.evaluate(prepare);
  await host.page.addScriptTag({ url: SCRIPT_PATH });
  return host;
}

function fillStorage() {
  for (let size = 2 ** 22, key = 0; size >= 1;) {
    try {
      localStorage.setItem(`filler ${key++}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

describe('bad storage', () => {
  test('full, and then freed', async (t) => {
    const host = await openWith(t, { memory_test_best: { grid: 9 } }, fillStorage);
    const full = { isStored: false, errors: ['storage'] };
    await finish(host, 'sequence', full);
    await finish(host, 'sequence', { ...full, best: 1 });

    await host.page.evaluate(() => localStorage.removeItem('filler 0'));
    await finish(host, 'number-span', { errors: ['storage'] });
    const bests = await stored(host, 'memory_test_best');
    assert.deepEqual(bests, { grid: 9, sequence: 1, 'number-span': 3 });
    assert.equal((await stored(host, 'memory_test_history')).length, 3);
  });

  test('missing, as in some web views', async (t) => {
    const remove = () => void Object.defineProperty(window, 'localStorage', { value: null });
    const host = await openWith(t, {}, remove);
    await finish(host, 'sequence', { isStored: false, errors: ['storage'] });
  });

  test('junk under every key', async (t) => {
    const junk = ['{"easy":', 'undefined', '[object Object]', '', '\0'];
    const host = await openWith(t, Object.fromEntries(KEYS.map((key, at) => [key, junk[at]])));
    await finish(host, 'position-memory');
    await finish(host, 'sequence');
    assert.equal((await stored(host, 'memory_test_history')).length, 1);
  });

  test('values of the wrong type under every key', async (t) => {
    const wrong = [[41230], null, '"7"', { length: 3 }, 12];
    const host = await openWith(t, Object.fromEntries(KEYS.map((key, at) => [key, wrong[at]])));
    const { score } = await finish(host, 'memory-match');
    assert.deepEqual(await stored(host, 'memory_best'), { easy: score });
    await finish(host, 'sequence');
  });

  test('bad entries among good and unknown ones', async (t) => {
    const good = [row(1, 'grid', 9), { ...row(2, 'from-a-later-release', 3), extra: true }];
    const bad = [null, 'grid', row(3, 'grid', '5'), { ...row(4, 'grid', 5), at: 1e300 }];
    const host = await openWith(t, {
      memory_test_best: { grid: 9, sequence: '99', 'number-span': -1, later: { best: 3 } },
      memory_test_history: [bad[0], good[0], ...bad, good[1]],
    });
    await finish(host, 'sequence');
    const bests = await stored(host, 'memory_test_best');
    assert.deepEqual(bests, { grid: 9, sequence: 1, later: { best: 3 } });
    assert.deepEqual((await stored(host, 'memory_test_history')).slice(1), good);
  });

  test('a megabyte of history', async (t) => {
    const rows = Array.from({ length: 21_000 }, (_, age) => row(age + 1, 'grid', age % 15));
    assert.ok(JSON.stringify(rows).length > 1e6);
    const host = await openWith(t, { memory_test_history: rows, memory_test_best: { grid: 14 } });
    await finish(host, 'sequence');
    assert.deepEqual((await stored(host, 'memory_test_history')).slice(1), rows.slice(0, 29));
    assert.deepEqual(await stored(host, 'memory_test_best'), { grid: 14, sequence: 1 });
  });

  test('two tabs finishing in turn', async (t) => {
    const first = await openHost(t, { body });
    const second = await openTab(first.page.context(), first.page.url());
    const game = await readyGame(second, 'memory-test');
    const gridLabel = async () => (await game.parts('challenge grid'))[0].text;
    assert.match(await gridLabel(), /Not played yet/);

    await finish(first, 'grid');
    await game.until('the other tab shows the record', async () => /Best/.test(await gridLabel()));
    await finish(second, 'sequence');
    const history = await stored(second, 'memory_test_history');
    assert.deepEqual(
      history.map(({ challenge }) => challenge),
      ['sequence', 'grid'],
    );
    assert.deepEqual(await stored(second, 'memory_test_best'), { grid: 3, sequence: 1 });
  });
});
