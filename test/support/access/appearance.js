import { readyGame } from '../finish.js';
import { TAGS } from '../host-page.js';

/** Runs in the page: a line for each drawn element, with its box, its own text and its style. */
function describe(tag) {
  const root = document.querySelector(tag).shadowRoot;
  const frame = root.querySelector('[part~="frame"]');
  const origin = frame.getBoundingClientRect();
  const properties =
    'color background-color border-radius box-shadow fill font font-variant hyphens letter-spacing text-align text-indent text-shadow text-transform white-space word-break word-spacing';
  return [frame, ...frame.querySelectorAll('*')]
    .filter((node) => node.checkVisibility())
    .map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const box = [x - origin.x, y - origin.y, width, height].map((length) => length.toFixed(1));
      const text = [...node.childNodes].map((child) => (child instanceof Text ? child.data : ''));
      const style = getComputedStyle(node);
      const values = properties.split(' ').map((name) => style.getPropertyValue(name));
      return [node.localName, node.part, node.ariaLabel, box, text.join(''), ...values].join(' | ');
    });
}

/** How the first screens of the three elements look and read, for comparing two pages. */
export async function appearanceOf(host) {
  const lines = [];
  for (const tag of TAGS) {
    await readyGame(host, tag);
    lines.push(...(await host.driver.evaluate(describe, tag)));
  }
  return lines;
}
