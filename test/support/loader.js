export const LOADER_PATH = '/lazy/memory-games.js';
export const LOADER = `<script defer src="${LOADER_PATH}"></script>`;
export const SCREENS_DOWN = '<div style="height: 300vh"></div>';

export const append = (page, html) =>
  page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), html);

/** The loader's files that the page has fetched, without their build's id, in order of name. */
export const filesFetched = async (page) =>
  (await page.requests())
    .flatMap((request) => request.url().match(/(?<=\/lazy\/)[^.]+(?=\.)/) ?? [])
    .sort();

/** Waits until the browser has laid the page out and told its observers, whatever the clock does. */
export const frames = (page) =>
  page.evaluate(
    () => new Promise((resolve) => new IntersectionObserver(resolve).observe(document.body)),
  );
