import { readyGame } from '../finish.js';

/** A game's width, how far the page scrolls sideways, and whether anything in the game does. */
export async function widthsOf(host, tag) {
  await readyGame(host, tag);
  return host.driver.evaluate((tag) => {
    const root = document.querySelector(tag).shadowRoot;
    const overflowOf = (node) => node.scrollWidth - node.clientWidth;
    const scrolls = (node) => /auto|scroll/.test(getComputedStyle(node).overflowX);
    return {
      frame: root.querySelector('[part~="frame"]').offsetWidth,
      overflow: overflowOf(document.documentElement),
      scrollsInside: [...root.querySelectorAll('*')].some((n) => scrolls(n) && overflowOf(n) > 0),
    };
  }, tag);
}

/** Opens Position Memory's first Recall, and says where the Orb is and where it belongs. */
export async function beginRecall(host) {
  const game = await readyGame(host, 'position-memory');
  await game.click('hide-now');
  await host.page.locator('position-memory').evaluate((element) => element.scrollIntoView());
  const to = await host.driver.pointOf(game.target('cell', 0));
  const from = await host.driver.pointOf(game.target('piece orb'));
  const distanceFromPiece = (point) =>
    host.page.locator('[part~="piece"][part~="orb"]').evaluate((piece, point) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      return Math.hypot(x + width / 2 - point.x, y + height / 2 - point.y);
    }, point);
  return { game, from, to, distanceFromPiece };
}
