/** Runs in the page, before its own script. Leaves `window.probe`. */
export function installProbe({ target, opener }) {
  const root = () => {
    const game = document.querySelector('.game');
    return game?.shadowRoot ?? game;
  };
  const find = (selector) => root()?.querySelectorAll(selector) ?? [];
  const nextFrame = () => new Promise(requestAnimationFrame);
  // A message posted during a frame callback arrives once that frame is laid out and painted.
  const endOfFrame = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    });
  const next = (type) =>
    new Promise((resolve) => addEventListener(type, resolve, { capture: true, once: true }));
  const until = async (check) => {
    while (!check()) await new Promise((resolve) => setTimeout(resolve, 100));
  };
  const marked = (name, value) => (console.timeStamp(name), value);

  window.probe = {
    find,
    clickable: next('DOMContentLoaded').then(async () => {
      do await nextFrame();
      while (!find(opener?.button ?? target).length);
      return marked('clickable', await endOfFrame());
    }),

    /** The scripts that had arrived by then: their bytes as sent, and when the last one came. */
    scriptsBy(time) {
      const scripts = performance
        .getEntriesByType('resource')
        .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd <= time);
      return {
        bytes: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
        downloaded: Math.max(...scripts.map(({ responseEnd }) => responseEnd)),
      };
    },

    /** Presses the opener, if there is one, and waits until the targets take clicks. */
    async open() {
      if (!opener) return;
      find(opener.button)[0].click();
      await until(() => root().textContent.includes(opener.prompt));
    },

    /** Styles the first game from inside. */
    restyle(css) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      root().adoptedStyleSheets.push(sheet);
    },

    allDrawn: () =>
      until(() =>
        [...document.querySelectorAll('.game')].every(
          (game) => !game.shadowRoot?.querySelector('[aria-busy="true"]'),
        ),
      ),

    /** Starts to wait for a click, and says where to aim it. */
    aimAt(index) {
      const before = root().innerHTML;
      this.clickToPaint = next('click').then(async ({ timeStamp }) => {
        marked('clicked');
        await nextFrame();
        const time = marked('painted', (await endOfFrame()) - timeStamp);
        const isAnimated = root().getAnimations({ subtree: true }).length;
        if (root().innerHTML === before && !isAnimated) throw new Error('The click did nothing.');
        return time;
      });
      const targets = find(target);
      const { x, y, width, height } = targets[index % targets.length].getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
  };
}
