import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { ROOT } from '../../support/server.js';
import { SCRIPT_PATH, openHost } from '../../support/host-page.js';
import { SCREENS } from '../../support/access/screens.js';
import {
  ADDED_LANGUAGES,
  PHONE,
  localeScript,
  openStage,
  show,
} from '../../support/access/stage.js';

const { LOCALES } = await tsImport('../../../scripts/languages.ts', import.meta.url);

const BUNDLE_SCRIPT = `<script src="${SCRIPT_PATH}"></script>`;
/** A game out of view is not drawn, and these pages stack many. */
const openTall = (t, options) =>
  openHost(t, { ...options, browserContext: { viewport: { width: 640, height: 16000 } } });
const gamesIn = (...langs) => langs.map((lang) => `<memory-match lang="${lang}"></memory-match>`);
const textsOf = ({ page }, part) => page.locator(`[part~="${part}"]`).allInnerTexts();
const addLocale = ({ page }, ...values) =>
  page.evaluate((values) => window.MemoryGames.addLocale(...values), values);
const setLang = ({ page }, selector, lang) =>
  page.locator(selector).evaluate((node, lang) => (node.lang = lang), lang);

describe('lang', () => {
  test('is the nearest one, across shadow roots, and is followed', async (t) => {
    const body = `<memory-match></memory-match>
      <div id="outer" lang="es">
        <div><template shadowrootmode="open"><memory-match></memory-match></template></div>
        <memory-match id="own" lang="en"></memory-match>
      </div>`;
    const host = await openTall(t, { body });
    const labels = async () => (await textsOf(host, 'restart')).sort();
    assert.deepEqual(await labels(), ['Reiniciar', 'Restart', 'Restart']);
    await setLang(host, 'html', 'es');
    assert.deepEqual(await labels(), ['Reiniciar', 'Reiniciar', 'Restart']);
    await setLang(host, '#outer', 'en');
    assert.deepEqual(await labels(), ['Reiniciar', 'Restart', 'Restart']);
    await setLang(host, '#own', 'es');
    assert.deepEqual(await labels(), ['Reiniciar', 'Reiniciar', 'Restart']);
  });

  test('changes in mid-run without a new deal, a notice included', async (t) => {
    const stage = await openStage(t);
    await show(stage, SCREENS['Number Span, no answer']);
    await setLang(stage, 'html', 'es');
    assert.equal(await stage.page.getByLabel('Escribe los dígitos.').count(), 1);
    assert.doesNotMatch((await textsOf(stage, 'frame'))[0], /Type your answer/);
  });

  test('in any spelling finds its language, and an unknown one gets English', async (t) => {
    const host = await openTall(t, { body: gamesIn('es-MX', 'ES', 'es_419', 'fi', '!').join('') });
    const marked = await host.page
      .locator('[part=frame]')
      .evaluateAll((frames) => frames.map(({ lang }) => lang));
    assert.deepEqual(marked, ['es-MX', 'es', 'es-419', 'en', 'en']);
    assert.deepEqual(await textsOf(host, 'hard'), [
      'Difícil',
      'Difícil',
      'Difícil',
      'Hard',
      'Hard',
    ]);
    assert.deepEqual(host.problems, []);
  });

  test('finds a language by its former code, and Chinese by any script or region', async (t) => {
    const games = gamesIn('iw', 'in-ID', 'zh-Hans', 'zh-CN', 'zh-TW');
    const body = [...['he', 'id', 'zh'].map(localeScript), ...games].join('');
    const labels = await textsOf(await openTall(t, { body }), 'hard');
    assert.deepEqual(labels, ['קשה', 'Sulit', '困难', '困难', '困难']);
  });

  test('formats numbers, dates and plurals', async (t) => {
    const stage = await openStage(t);
    for (const [screen, lang, expected] of [
      ['Position Memory, show', 'de', /1\.000/],
      ['endless, daily', 'es', /15 de junio de 2026/],
      ['Memory Test, history', 'ar', /رقمًا/],
      ['Memory Test, history', 'ja', /12桁/],
    ]) {
      await show(stage, SCREENS[screen]);
      await setLang(stage, 'html', lang);
      assert.match((await textsOf(stage, 'frame'))[0], expected);
    }
  });

  test('in Arabic mirrors the frame, but neither the board nor the cover’s sheet', async (t) => {
    const stage = await openStage(t);
    const game = await show(stage, { tag: 'memory-match', attributes: 'lang="ar"', shows: 'card' });
    const leftOf = async (locator) => (await locator.first().boundingBox()).x;
    const [boss, card] = await Promise.all(
      ['boss', 'card'].map((part) => leftOf(stage.page.locator(`[part=${part}]`))),
    );
    assert.ok(boss < PHONE.width / 2);
    assert.ok(card < 30);
    await game.click('boss');
    assert.ok((await leftOf(stage.page.getByText('الميزانية'))) > 0, 'the title is in sight');
  });

  test('in Arabic keeps a seed that is a date in its own order', async (t) => {
    const row = { at: 0, challenge: 'grid', score: 3, options: { seed: '2027-01-15' } };
    const body = `<script>localStorage.memory_test_history = '${JSON.stringify([row])}'</script>
      ${localeScript('ar')}<memory-test lang="ar"></memory-test>`;
    const { page } = await openTall(t, { body });
    const [year, day] = await page.getByText('2027-01-15').evaluate(({ firstChild: text }) =>
      ['2027', '15'].map((digits) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(digits));
        range.setEnd(text, text.data.indexOf(digits) + digits.length);
        return range.getBoundingClientRect().x;
      }),
    );
    assert.ok(year < day);
  });
});

describe('addLocale', () => {
  test('falls back message by message: region, language, English', async (t) => {
    const host = await openTall(t, { body: gamesIn('sv-FI', 'sv').join('') });
    await addLocale(host, 'sv', { 'match.easy': 'Lätt', 'match.medium': 'Medel' });
    await addLocale(host, 'sv-FI', { 'match.easy': 'Enkel' });
    const labels = await textsOf(host, 'difficulty');
    assert.deepEqual(labels, ['Enkel', 'Medel', 'Hard', 'Lätt', 'Medel', 'Hard']);
  });

  test('overrides single messages, adds to earlier calls, and keeps markup as text', async (t) => {
    const host = await openTall(t, { body: gamesIn('en').join('') });
    await addLocale(host, 'en', { 'match.easy': '<b>1</b>' });
    await addLocale(host, 'en', { 'match.hard': 'Expert' });
    assert.deepEqual(await textsOf(host, 'difficulty'), ['<b>1</b>', 'Medium', 'Expert']);
  });

  test('warns of a bad tag or message, and keeps the rest', async (t) => {
    const host = await openTall(t, { body: gamesIn('en').join('') });
    await addLocale(host, 'not a tag', { 'match.easy': 'No' });
    await addLocale(host, 'en', {
      'match.easy': 7,
      'match.medium': { one: 'No' },
      restart: 'Anew',
    });
    assert.deepEqual(await textsOf(host, 'difficulty'), ['Easy', 'Medium', 'Hard']);
    assert.deepEqual(await textsOf(host, 'restart'), ['Anew']);
    assert.equal(host.problems.length, 3);
  });

  test('works as the manual shows', async (t) => {
    const stage = await openStage(t);
    const manual = readFileSync(join(ROOT, 'docs/languages.md'), 'utf8');
    for (const [, code] of manual.matchAll(/```js\n([^`]+)```/g)) await stage.page.evaluate(code);
    await show(stage, SCREENS['Memory Test, history']);
    assert.match((await textsOf(stage, 'frame'))[0], /Brain break/);
    await setLang(stage, 'html', 'pl');
    assert.match((await textsOf(stage, 'frame'))[0], /Rekord: 12 cyfr\b[^]*\b3 cyfry/);
  });
});

describe('the built language files', () => {
  const files = ADDED_LANGUAGES.map(localeScript).join('');
  const restartIn = (lang) => LOCALES.find((locale) => locale.lang === lang).messages.restart;

  for (const [when, script] of [
    ['before', files + BUNDLE_SCRIPT],
    ['after', BUNDLE_SCRIPT + files],
  ]) {
    test(`work ${when} the bundle`, async (t) => {
      const host = await openTall(t, { script, body: gamesIn(...ADDED_LANGUAGES).join('') });
      assert.ok(ADDED_LANGUAGES.length);
      assert.deepEqual(await textsOf(host, 'restart'), ADDED_LANGUAGES.map(restartIn));
      assert.deepEqual(host.problems, []);
    });
  }
});
