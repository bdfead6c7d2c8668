import { installProbe } from './probe.js';

export const CPU_SLOWDOWN = 4;
export const MEGABITS_PER_SECOND = 1.6;
export const LATENCY_MS = 150;

async function throttle(devtools) {
  const bytesPerSecond = (MEGABITS_PER_SECOND * 1e6) / 8;
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

/** One first visit with nothing cached, on a phone-sized page. `prepare` runs just before it. */
export async function visit(browser, { url, ready }, act, prepare = throttle) {
  const page = await browser.newPage({ viewport: { width: 412, height: 823 } });
  try {
    const devtools = await page.context().newCDPSession(page);
    await page.addInitScript(installProbe, ready);
    // A first, empty page of the same site, so that starting a renderer process is not timed.
    await page.goto(new URL('/blank', url).href);
    await prepare(devtools, page);
    await page.goto(url);
    return await act(page);
  } finally {
    await page.close();
  }
}

export async function timeClick(page, click) {
  await page.evaluate((click) => window.probe.reach(click), click);
  const point = await page.evaluate((click) => window.probe.aimAt(click), click);
  // A person's pace: the last animation ends first, and the press is drawn before the release.
  await page.mouse.move(...point);
  await page.waitForTimeout(400);
  await page.mouse.click(...point, { delay: 80 });
  return page.evaluate(() => window.probe.clickToPaint);
}

/** The first click comes at once, and the second when every game on the page has been drawn. */
export async function loadAndClick(page, [first, second]) {
  const clickable = await page.evaluate(() => window.probe.clickable);
  const bytes = await page.evaluate((at) => window.probe.bytesBy(at), clickable);
  const firstClick = await timeClick(page, first);
  await page.evaluate(() => window.probe.allDrawn());
  return { bytes, clickable, click: (firstClick + (await timeClick(page, second))) / 2 };
}
