import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gridOf } from '../../../src/features/share/text.ts';

test('a shared grid has rows of one length, and every step up to the fortieth', () => {
  for (let steps = 1; steps <= 60; steps++) {
    const rows = gridOf(Array(steps).fill('🟩'))
      .split('\n')
      .map((row) => [...row]);
    assert.equal(new Set(rows.map(({ length }) => length)).size, 1, `${steps} steps`);
    assert.ok(rows.length <= 4 && rows[0].length <= 10);
    assert.equal(rows.flat().filter((cell) => cell === '🟩').length, steps > 40 ? 39 : steps);
  }
});
