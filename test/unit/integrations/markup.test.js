import assert from 'node:assert/strict';
import { test } from 'node:test';
import { divForm } from '../../../builder/outputs/markup.ts';
import { shortcode } from '../../../builder/outputs/shortcode.ts';
import { checkSettings } from '../../../builder/project/settings.ts';
import { daysOf } from '../../../builder/project/schedule.ts';
import { readShortcode } from '../../../integrations/wordpress/read-shortcode.ts';
import { CASES, outline } from '../../support/markup-fixture.js';

// test/hosts/wordpress-shortcode.test.js holds the PHP to the same cases.
for (const { name, settings, pairs = [], cardBack, ...expected } of CASES) {
  test(`the builder writes the div and the shortcode for ${name}`, () => {
    const embed = { settings: checkSettings(settings), pairs, cardBack };
    assert.deepEqual(outline(divForm(embed)), expected.markup);
    assert.equal(shortcode(embed), expected.shortcode);
  });
}

test('a shortcode’s schedule is read back, day by day', () => {
  const { pairs, shortcode } = CASES.find(({ name }) => name === 'a schedule');
  const outlined = (all) =>
    daysOf(all).map(({ date, heading, pairs }) => [date, heading, pairs.map(({ faces }) => faces)]);
  assert.deepEqual(outlined(readShortcode(shortcode).pairs), outlined(pairs));
});
