import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { layoutFaults } from '../../support/access/faults.js';
import { assertNoFaults, openStage, show } from '../../support/access/stage.js';

const stage = await openStage({ after });

const FACES = {
  'long German words': [
    'de',
    'Donaudampfschifffahrtsgesellschaftskapitän',
    'Geschwindigkeitsbegrenzung',
    'Streichholzschächtelchen',
  ],
  'middling German words': ['de', 'Wohnzimmer', 'Mammutbaum', 'WOHNWAGEN'],
  Arabic: ['ar', 'مستشفى', 'الجامعة الأمريكية في القاهرة', 'فَأَسْقَيْنَاكُمُوهُ'],
  Japanese: ['ja', '猫', '東京特許許可局', 'きょうはとてもいいてんきですね'],
  emoji: ['en', '🐘', '👩‍👩‍👧‍👦', '🇯🇵🇧🇷', '🍎🍐🍊🍋🍌🍉🍇'],
  'the longest allowed': ['en', 'W'.repeat(80), 'a few short words '.repeat(4), '漢'.repeat(80)],
};

/** Runs in the page. `layoutFaults` looks at the size of the text. */
function faceFaults() {
  const { texts, inkOf, nameOf } = window.probes;
  const words = texts().filter((node) => node.closest('[part~=face]'));
  if (!words.length) return ['no face shows'];
  return words.flatMap((node) => {
    const [ink, card] = [inkOf(node), node.closest('[part~=card]').getBoundingClientRect()];
    const margins = [
      ink.left - card.left,
      card.right - ink.right,
      ink.top - card.top,
      card.bottom - ink.bottom,
    ];
    return Math.min(...margins) < 0 ? `${nameOf(node)} does not fit its card` : [];
  });
}

/** Runs in the page. */
function restartAndTurn(cards) {
  document.querySelector('memory-match').restart();
  for (const index of cards) window.probes.find({ part: 'card', index }).click();
}

for (const [name, [lang, ...texts]] of Object.entries(FACES)) {
  test(`faces are legible at 320 px: ${name}`, async () => {
    for (const pairs of [texts.length, 18]) {
      const deck = Array.from({ length: pairs }, (_, at) => [
        { text: texts[at] ?? `a${at}`, lang },
        `b${at}`,
      ]);
      const attributes = `seed="faces" pairs="${pairs}"`;
      await show(stage, { tag: 'memory-match', attributes, deck, shows: 'card' });
      // A seed repeats its deal, so each restart shows two more cards of the same board.
      for (let card = 0; card < 2 * pairs; card += 2) {
        await stage.page.evaluate(restartAndTurn, [card, card + 1]);
        await assertNoFaults(stage, [faceFaults, layoutFaults]);
      }
    }
  });
}

test('a face keeps its own language and direction', async () => {
  const deck = ['كلب', 'قطة'].map((text) => Array(2).fill({ text, lang: 'ar' }));
  await show(stage, { tag: 'memory-match', deck, shows: 'card' });
  await stage.page.evaluate(restartAndTurn, [0]);
  assert.equal(await stage.page.locator('[part=face] :lang(ar):dir(rtl)').count(), 1);
  assert.equal(await stage.page.locator('[role=status] :lang(ar)').count(), 1);
});
