import { events, settle } from './page.js';

/** As a reload does, puts a new element with the same markup in the game's place. */
export async function reload(game, attributes = {}) {
  const fresh = game.element.cloneNode(true);
  for (const [name, value] of Object.entries(attributes)) fresh.setAttribute(name, value);
  game.element.replaceWith(fresh);
  game.element = fresh;
  await fresh.updateComplete;
  await settle();
  return game;
}

/** The details of the test's events of one type, from every element. */
export const heard = (type) =>
  events.filter((event) => event.type === type).map(({ detail }) => detail);

/** The text that a result's Share button offers. */
export async function shared(game) {
  let text;
  const take = (event) => {
    event.preventDefault();
    text = event.detail.text;
  };
  game.element.addEventListener('game-share', take, { once: true });
  await game.click('share');
  return text;
}
