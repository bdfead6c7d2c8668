const PATIENCE_MS = 30_000;
const POLL_MS = 150;
/** A key that comes sooner does not dismiss a screen that must be read. */
export const READING_MS = 400;

// These run in the page. A driver that runs there too hands them the element.

/** Keeps each state of the game's parts, so that a slow test misses none. */
export function watch(selector, game = document.querySelector(selector)) {
  const root = game?.shadowRoot;
  if (!root?.querySelector('[part~="frame"]') || root.querySelector('[aria-busy="true"]')) {
    return false;
  }
  if (game.testWatcher) return true;

  const describe = (node) => {
    const picture = node.querySelector('img');
    const holder = node.parentElement?.closest('[part~="cell"], [part~="card"]');
    return {
      names: (node.getAttribute('part') ?? 'prompt').trim().split(/\s+/),
      text: picture ? picture.alt || picture.src : node.textContent.trim(),
      enabled: !node.disabled && node.getAttribute('aria-disabled') !== 'true',
      square: Array.from(root.querySelectorAll('[part~="cell"], [part~="card"]')).indexOf(holder),
    };
  };
  // The prompt is no part, but it alone tells that a pattern has finished playing.
  const look = () => Array.from(root.querySelectorAll('[part], .prompt')).map(describe);
  game.testWatcher = { look, seen: [] };
  new MutationObserver(() => game.testWatcher.seen.push(look())).observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['part'],
  });
  return true;
}

const look = (selector, game = document.querySelector(selector)) => game.testWatcher.look();

const takeScreens = (selector, { testWatcher } = document.querySelector(selector)) => [
  ...testWatcher.seen.splice(0),
  testWatcher.look(),
];

const property = ([selector, name], game = document.querySelector(selector)) => game[name];

/** A function from part names, such as `card matched`, to the parts on a screen that have them. */
const partsOf = (screen) => (part) =>
  screen.filter(({ names }) => part.split(' ').every((name) => names.includes(name)));

/** The indexes of the parts that have the further part name. */
export const indexesOf = (parts, name) =>
  parts.flatMap(({ names }, index) => (names.includes(name) ? [index] : []));

/** One game on the driver's page, seen and worked through its public parts. Await `ready` first. */
export function gameOn(driver, selector) {
  const target = (part, index = 0) => ({ game: selector, part, index });

  const game = {
    driver,
    target,
    click: (part, index) => driver.click(target(part, index)),
    parts: async (part) => partsOf(await driver.evaluate(look, selector))(part),
    has: async (part) => (await game.parts(part)).length > 0,
    property: (name) => driver.evaluate(property, [selector, name]),
    read: () => (driver.read ? driver.read() : driver.wait(READING_MS)),
    ready: () => game.until('it is ready', () => driver.evaluate(watch, selector)),
    waitFor: (part) => game.until(`it shows ${part}`, async () => (await game.parts(part))[0]),

    /** Every screen since the last call and then the present one, each a function like `parts`. */
    takeScreens: async () => (await driver.evaluate(takeScreens, selector)).map(partsOf),

    async until(description, check) {
      const deadline = Date.now() + PATIENCE_MS;
      while (Date.now() < deadline) {
        const found = await check();
        if (found) return found;
        await (driver.waitForTimer ?? driver.wait)(POLL_MS);
      }
      throw new Error(`Gave up on ${selector}, waiting until ${description}.`);
    },
  };
  return game;
}
