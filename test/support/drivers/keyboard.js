import assert from 'node:assert/strict';
import { READING_MS } from '../players/game.js';

const MOST_KEYS = 20;

/** Runs in the page: the key that brings focus nearer to the target, or null once it is there. */
function keyToward(target) {
  const goal = window.probes.find(target);
  const focused = goal.getRootNode().activeElement;
  if (!focused) return 'Tab';
  if (focused === goal) return null;
  const board = goal.closest('[part=board]');
  if (!board?.contains(focused)) {
    const isAhead = focused.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
    return isAhead ? 'Tab' : 'Shift+Tab';
  }
  const [from, to] = [focused, goal].map((node) => node.getBoundingClientRect());
  // Corsi's blocks stand in no rows.
  const rowHeight = board.role === 'grid' ? 0 : Math.abs(from.x - to.x);
  if (Math.abs(from.y - to.y) > rowHeight) return from.y < to.y ? 'ArrowDown' : 'ArrowUp';
  return from.x < to.x ? 'ArrowRight' : 'ArrowLeft';
}

/** Runs in the page. */
const focusIsShown = () => window.probes.drawn(':focus-visible').length === 1;

/** Turns the players' clicks into Tab, the arrows and `confirm`, and checks focus after each key. */
export function keyboardDriver(driver, confirm) {
  async function press(...keys) {
    for (const key of keys) {
      await driver.press(key);
      assert.ok(await driver.evaluate(focusIsShown), `focus is in the game after ${key}`);
    }
  }
  return {
    ...driver,
    press,
    async wait(ms) {
      await driver.wait(ms);
      assert.ok(await driver.evaluate(focusIsShown), 'focus is in the game after a wait');
    },
    async click(target) {
      if (target.part === 'hide-now') await driver.wait(READING_MS);
      for (let count = 0; count < MOST_KEYS; count++) {
        const key = await driver.evaluate(keyToward, target);
        // Reaching the text field is all that a click on it does.
        if (!key) return target.part === 'answer' ? undefined : press(confirm);
        await press(key);
      }
      assert.fail(`No key leads to ${target.part} ${target.index}.`);
    },
  };
}
