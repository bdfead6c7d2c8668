import { useBrowser, withPage } from './page.js';

const BLOCK = '[data-type="memory-games/game"]';

async function editorOn(page) {
  await page.waitForFunction(() => window.wp?.data?.select('core/editor')?.getCurrentPostId());
  await page.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  const frame = page.locator('iframe[name="editor-canvas"]');
  await frame.or(page.locator('.editor-post-title')).waitFor();
  // The canvas became a frame in 6.3.
  const canvas = (await frame.count()) ? frame.contentFrame() : page;
  const startWriting = () =>
    canvas.locator('[aria-label="Add default block"], [data-type="core/paragraph"]').click();

  return {
    page,
    canvas,
    block: canvas.locator(BLOCK),
    sidebar: page.locator('.memory-games-sidebar'),

    async insert(title) {
      await startWriting();
      await page.keyboard.type(`/${title}`);
      await page.getByRole('option', { name: title, exact: true }).click();
    },

    /** Into a field, or else as a new paragraph. */
    async paste(text, field) {
      await (field ? field.click() : startWriting());
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.keyboard.press('ControlOrMeta+V');
    },

    /** What the post's first game holds, still encoded. */
    saved: () =>
      page.evaluate(() => {
        const blocks = window.wp.data.select('core/block-editor').getBlocks();
        return blocks.find(({ name }) => name === 'memory-games/game').attributes;
      }),

    async chooseFromLibrary(...titles) {
      const library = page.locator('.media-modal:visible');
      await library.getByRole('tab', { name: 'Media Library' }).click();
      for (const name of titles) await library.getByRole('checkbox', { name }).click();
      await library.getByRole('button', { name: 'Select', exact: true }).click();
    },

    /** Saves a post that is already published. */
    async update() {
      await page.locator('.editor-post-publish-button').click();
      await page.locator('.components-snackbar', { hasText: 'Post updated' }).waitFor();
    },

    /** Resolves to the addresses at which the post is read and edited. */
    async publish() {
      await page.locator('.editor-post-publish-panel__toggle').click();
      await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
      await page.locator('.post-publish-panel__postpublish').waitFor();
      const post = await page.evaluate(() => window.wp.data.select('core/editor').getCurrentPost());
      return {
        url: post.link,
        editUrl: new URL(`post.php?action=edit&post=${post.id}`, page.url()).href,
      };
    },
  };
}

/**
 * Returns `edit(site, act, url)`, which opens the real block editor as an Author, on a new post by
 * default. It fails on an uncaught error, or a console message that names the plugin.
 */
export function useBlockEditor() {
  const browser = useBrowser();
  return function edit(site, act, url = `${site.origin}/wp-admin/post-new.php`) {
    const options = {
      browserContext: {
        viewport: { width: 1280, height: 1000 },
        permissions: ['clipboard-read', 'clipboard-write'],
      },
      prepare: async (context) => context.addCookies(await site.cookiesOf('author')),
      allows: ({ origin }) => origin === site.origin,
      messages: /memory-games/,
    };
    return withPage(browser(), url, options, async (page) => act(await editorOn(page)));
  };
}
