// Real input, sent by the browser's driver.
import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

function reach(element) {
  element.scrollIntoView({ block: 'nearest' });
  return centreOf(element);
}

export const click = (element) => sendMouse({ type: 'click', position: reach(element) });

export const secondClickAt = (position) => executeServerCommand('second-click', position);

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
}

export const type = (text) => sendKeys({ type: text });

/** Presses a key, lets it repeat twice, and releases it. `meanwhile` runs before the repeats. */
export async function hold(key, meanwhile) {
  await sendKeys({ down: key });
  await meanwhile?.();
  await sendKeys({ down: key });
  await sendKeys({ down: key });
  await sendKeys({ up: key });
}

function pathBetween(element, [toX, toY]) {
  const [x, y] = reach(element);
  return [
    [x, y],
    [Math.round((x + toX) / 2), Math.round((y + toY) / 2)],
    [toX, toY],
  ];
}

/** Drags with the mouse. `beforeDrop` runs while the button is still down. */
export async function drag(element, to, beforeDrop) {
  const [start, ...rest] = pathBetween(element, to);
  await sendMouse({ type: 'move', position: start });
  await sendMouse({ type: 'down' });
  for (const position of rest) await sendMouse({ type: 'move', position });
  await beforeDrop?.();
  await sendMouse({ type: 'up' });
}

export const dragByFinger = (element, to) =>
  executeServerCommand('touch', pathBetween(element, to));

/** The page as assistive technology gets it: nested `{ role, name, value, ...states, children }`. */
export const accessibilityTree = () => executeServerCommand('accessibility-tree');

/** Clicks the element, and returns the `{ name, text }` of the file that this saves. */
export const download = (element) => executeServerCommand('download', reach(element));
