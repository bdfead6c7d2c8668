import { withPage } from './page.js';

/** A small phone, a usual one and a desktop. */
const WIDTHS = [320, 375, 1280];

export const LONG_WORDS = Array.from({ length: 8 }, (_, n) => [
  `Donaudampfschifffahrtsgesellschaft ${n}`,
  `a company that runs steamships on the Danube, number ${n}`,
]);

/** By path: a wide one, a square one and a tall one. */
export const PICTURES = Object.fromEntries(
  [100, 200, 400].map((height) => [
    `/high-${height}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="${height}"><circle r="99"/></svg>`,
  ]),
);

export const PICTURE_PAIRS = Object.keys(PICTURES).map((path, n) => [
  `${path} Picture ${n}`,
  `word ${n}`,
]);

async function drawFrames() {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
}

function shiftSoFar() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
}

/** The frame that the game will be in. */
async function gameFrameOf(page) {
  const body = await page.waitForSelector('body', { state: 'attached' });
  const inner = await body.$('iframe');
  return inner ? gameFrameOf(await inner.contentFrame()) : page;
}

/** Sends the files, those of the `first` type first, each once the one before is drawn, until the game is. */
async function sendOneByOne(waiting, frame, first) {
  for (;;) {
    const hasGame = await frame.locator('[part="frame"]').isVisible();
    await frame.evaluate(drawFrames);
    const next = waiting.findIndex((route) => route.request().resourceType() === first);
    const [route] = waiting.splice(Math.max(next, 0), 1);
    if (route) await route.fulfill({ response: await route.fetch() });
    else if (hasGame) return;
  }
}

/**
 * The layout shift of a page and its frames on a slow connection. The window is tall unless given a
 * height, so that the text below the game is in view and counts if it moves.
 */
export function shiftOnSlowLine(browser, url, width, height = 2400, first = 'image') {
  const waiting = [];
  const options = {
    browserContext: { viewport: { width, height } },
    prepare: (context) => context.route(/\.(js|svg)(\?|$)/, (route) => void waiting.push(route)),
    waitUntil: 'commit',
  };
  return withPage(browser, url, options, async (page) => {
    await sendOneByOne(waiting, await gameFrameOf(page), first);
    const shifts = await Promise.all(page.frames().map((frame) => frame.evaluate(shiftSoFar)));
    return shifts.reduce((sum, shift) => sum + shift);
  });
}

/** Those of `pages` that shift, by name and width. Each has a `url`, and may have a `height`. */
export async function shiftsOf(browser, pages) {
  const shifts = {};
  for (const [name, { url, height }] of Object.entries(pages)) {
    for (const width of WIDTHS) {
      const shift = await shiftOnSlowLine(browser, url, width, height);
      if (shift) shifts[`${name} at ${width} px`] = shift;
    }
  }
  return shifts;
}
