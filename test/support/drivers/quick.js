import assert from 'node:assert/strict';
import { withSelector } from '../parts.js';
import { playwrightDriver } from '../play.js';

/** The players remember every screen, so the clock can take long strides. */
const STRIDE_MS = 1300;

/** Runs in the page: scrolls to a target, and measures every control on the same screen. */
function aim({ game, part, selector, index }) {
  const root = document.querySelector(game).shadowRoot;
  const node = root.querySelectorAll(selector)[index];
  if (!node) throw new Error(`${game} shows no ${part} number ${index}.`);
  node.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = node.getBoundingClientRect();
  const point = { x: x + width / 2, y: y + height / 2 };
  const controls = 'button, input, a[href], [part~="cell"], [part~="card"], [part~="pad"]';
  const tooSmall = [...root.querySelectorAll(controls)]
    .filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => `${one.part}: ${one.offsetWidth}×${one.offsetHeight}`);
  return { point, tooSmall, isReachable: node.contains(root.elementFromPoint(point.x, point.y)) };
}

/**
 * A driver with real input that skips Playwright's wait for two steady frames before each click, and
 * asserts on every screen that it touches that all targets are at least 44 px.
 */
export function quickDriver(pageOrFrame, { touch = false } = {}) {
  const driver = playwrightDriver(pageOrFrame, { fakeClock: true });

  async function pointOf(target) {
    const { point, tooSmall, isReachable } = await driver.evaluate(aim, withSelector(target));
    assert.deepEqual(tooSmall, [], 'every target is at least 44 px');
    assert.ok(isReachable, `nothing lies over ${target.part} ${target.index}`);
    return point;
  }

  return {
    ...driver,
    pointOf,
    wait: (ms) => driver.wait(Math.max(ms, STRIDE_MS)),
    async click(target) {
      const { x, y } = await pointOf(target);
      // A frame has coordinates of its own, which Playwright's click translates.
      if (!pageOrFrame.mouse) return driver.click(target);
      return touch ? pageOrFrame.touchscreen.tap(x, y) : pageOrFrame.mouse.click(x, y);
    },
  };
}
