import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertAccessible, useDemoSite } from '../../support/builder.js';
import { dropMedia } from '../../support/dropped-media.js';
import { withVisitor } from '../../support/page.js';
import { RELEASED_DRAFT } from '../../support/released-builder.js';

const listBox = (page) => page.getByLabel('Word list', { exact: true });
const saved = (page) => page.getByText('Saved in this browser').waitFor();
const menu = (page) => page.locator('.drafts');
const firstCard = (page) => page.getByLabel('Row 1, card', { exact: true });

async function enter(page, list) {
  await listBox(page).fill(list);
  await saved(page);
}

async function openMenu(page) {
  if ((await menu(page).getAttribute('open')) === null) await menu(page).locator('summary').click();
}

async function press(page, name) {
  await openMenu(page);
  await menu(page).getByRole('button', { name }).first().click();
}

/** The menu lists just these drafts, or soon will. */
async function assertListed(page, names) {
  const listed = () => page.locator('.draft [dir]').allTextContents();
  for (const name of names)
    await page.locator('.draft', { hasText: `“${name}”` }).waitFor({ state: 'attached' });
  await page.locator('.draft').nth(names.length).waitFor({ state: 'detached' });
  assert.deepEqual((await listed()).sort(), names.map((name) => `“${name}”`).sort());
}

/** Whether the page would ask before it is left. */
const asksToLeave = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

/** Runs in the page: a write that holds the word "huge" fails as on a full disk. */
function refuseHugeDrafts() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (JSON.stringify(value).includes('huge')) throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  };
}

describe('the builder’s drafts', () => {
  const site = useDemoSite();

  /** `act` gets a function that opens another tab of the same browser. */
  function inTabs(act, initScript) {
    async function prepare(context) {
      await context.route('https://example.org/**', (route) => route.fulfill({ status: 204 }));
      if (initScript) await context.addInitScript(initScript);
    }
    return withVisitor(site.browser, { prepare }, (openTab) =>
      act(async (fragment = '') => {
        const page = await openTab(`${site.address}builder.html${fragment}`);
        page.on('dialog', (dialog) => dialog.accept());
        await menu(page).waitFor();
        return page;
      }),
    );
  }

  const BROWSERS = {
    'with locks': undefined,
    'with no locks, as over plain HTTP': () => delete Navigator.prototype.locks,
  };
  for (const [name, initScript] of Object.entries(BROWSERS)) {
    it(`keep a list that a second tab types over, ${name}`, () =>
      inTabs(async (newTab) => {
        const first = await newTab();
        await enter(first, 'sun,sol');
        const second = await newTab();
        assert.equal(await listBox(second).inputValue(), 'sun,sol');
        await enter(second, 'key,clé');
        await assertListed(second, ['sun']);
        for (const page of [first, second]) await page.reload();
        assert.equal(await firstCard(first).inputValue(), 'sun');
        assert.equal(await firstCard(second).inputValue(), 'key');
      }, initScript));
  }

  it('keep both of two edits that are made at the same instant', () =>
    inTabs(async (newTab) => {
      const first = await newTab();
      await enter(first, 'sun,sol');
      const second = await newTab();
      await Promise.all([enter(first, 'moon,luna'), enter(second, 'key,clé')]);
      await assertListed(first, ['key']);
      await assertListed(second, ['moon']);
    }));

  it('go on as one draft after a reload, and in a later visit', () =>
    inTabs(async (newTab) => {
      const first = await newTab();
      await enter(first, 'sun,sol');
      await first.reload();
      await enter(first, 'moon,luna');
      await first.close();
      const later = await newTab();
      await enter(later, 'key,clé');
      await press(later, 'Start a new game');
      await assertListed(later, ['key']);
    }));

  it('are deleted by the author alone, and an untouched link makes none', () =>
    inTabs(async (newTab) => {
      const page = await newTab();
      const words = [...'abcdefghijkl'].map((letter) => `${letter}ye`);
      for (const word of words) {
        await enter(page, `${word},oui`);
        await press(page, 'Start a new game');
      }
      const linked = await newTab('#list=key,clé');
      await linked.reload();
      assert.equal(await firstCard(linked).inputValue(), 'key');
      assert.equal(await linked.locator('.saved').textContent(), '');
      await assertListed(page, words);
      await press(page, 'Delete “cye”');
      await assertListed(linked, words.toSpliced(2, 1));
      await assertAccessible(page);

      await firstCard(linked).fill('lock');
      await linked.waitForURL(({ hash }) => !hash);
      await assertListed(page, words.with(2, 'lock'));
    }));

  it('are saved again, with their pictures, when another tab deletes one that is open', () =>
    inTabs(async (newTab) => {
      const first = await newTab();
      await enter(first, 'sun,sol');
      await dropMedia(first, ['sun.jpg']);
      await first.locator('tr.pair img').waitFor();
      await saved(first);
      const before = await first.evaluate(() => history.state.draft);
      await press(await newTab('#list=key,clé'), 'Delete the earlier drafts');
      await first.waitForFunction((key) => history.state.draft !== key, before);
      await first.reload();
      await first.locator('tr.pair img').waitFor();
    }));

  it('are not called saved from the first keystroke until they are', () =>
    inTabs(async (newTab) => {
      const page = await newTab();
      await enter(page, 'sun,sol');
      const status = await firstCard(page).evaluate((input) => {
        input.value = 'sunny';
        input.dispatchEvent(new InputEvent('input', { bubbles: true }));
        return document.querySelector('.saved').textContent;
      });
      assert.equal(status, 'Saving…');
      await saved(page);
      assert.equal(await page.evaluate(asksToLeave), false);
      assert.equal(await firstCard(await newTab()).inputValue(), 'sunny');
    }));

  it('say that the store is full, and go on saving the games that fit', () =>
    inTabs(async (newTab) => {
      const page = await newTab();
      await listBox(page).fill('huge,énorme');
      await page.getByRole('alert').getByText('storage is full').waitFor();
      assert.equal(await page.locator('.saved').textContent(), 'Not saved');
      await press(page, 'Start a new game');
      await enter(page, 'sun,sol');
      await page.getByRole('alert').getByText('had open before is not saved').waitFor();
      assert.equal(await page.evaluate(asksToLeave), true);
      assert.equal(await firstCard(await newTab()).inputValue(), 'sun');
    }, refuseHugeDrafts));

  const BLOCKS = {
    refuses: () =>
      (IDBFactory.prototype.open = () => {
        throw new DOMException('', 'SecurityError');
      }),
    'never answers': () => (IDBFactory.prototype.open = () => ({})),
  };
  for (const [name, block] of Object.entries(BLOCKS)) {
    it(`leave a working builder and a warning where the database ${name}`, () =>
      inTabs(async (newTab) => {
        const page = await newTab();
        await listBox(page).fill('sun,sol');
        assert.equal(await firstCard(page).inputValue(), 'sun');
        await page.getByRole('alert').getByText('not keeping your draft').waitFor();
        assert.equal(await page.locator('.saved').textContent(), 'Not saved');
        assert.equal(await page.evaluate(asksToLeave), true);
      }, block));
  }

  it('ask before the page is left in mid-import', () =>
    inTabs(async (newTab) => {
      const page = await newTab();
      assert.equal(await page.evaluate(asksToLeave), false);
      await page.evaluate(() => {
        OfflineAudioContext.prototype.decodeAudioData = () => new Promise(() => {});
      });
      await dropMedia(page, ['sol.wav']);
      await page.getByText('Adding 1 of 1').waitFor();
      assert.equal(await page.evaluate(asksToLeave), true);
    }));

  it('include one that release c37250e stored', () =>
    inTabs(async (newTab) => {
      const page = await newTab();
      await page.evaluate(async (json) => {
        const toBytes = (_, value) =>
          value?.base64
            ? Uint8Array.from(atob(value.base64), (it) => it.charCodeAt(0)).buffer
            : value;
        const request = indexedDB.open('memory-games-builder');
        await new Promise((resolve) => (request.onsuccess = resolve));
        const transaction = request.result.transaction('drafts', 'readwrite');
        for (const [key, value] of JSON.parse(json, toBytes))
          transaction.objectStore('drafts').put(value, key);
        await new Promise((resolve) => (transaction.oncomplete = resolve));
      }, JSON.stringify(RELEASED_DRAFT));
      await page.reload();
      await page.getByText('5 pairs are ready.').waitFor();
      const card = page.getByLabel('Row 2, card', { exact: true });
      await card.fill('sunny');
      await saved(page);
      await page.reload();
      assert.equal(await card.inputValue(), 'sunny');
      assert.equal(await page.locator('tr.pair img[src^="blob:"]').count(), 2);
      await assertListed(page, []);
    }));
});
