/** Runs in the page, before its own script. Leaves `window.probe`. */
export function installProbe(ready) {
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
    clickable: next('DOMContentLoaded').then(async () => {
      do await nextFrame();
      while (!find(ready).length);
      return marked('clickable', await endOfFrame());
    }),

    /** The bytes, as sent, of the scripts that had arrived by then. */
    bytesBy: (time) =>
      performance
        .getEntriesByType('resource')
        .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd <= time)
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),

    reach: ({ target, press, prompt = '' }) =>
      until(() => {
        if (find(target).length && root().textContent.includes(prompt)) return true;
        if (press) find(press)[0]?.click();
      }),

    allDrawn: () =>
      until(() =>
        [...document.querySelectorAll('.game')].every(
          (game) => !game.shadowRoot?.querySelector('[aria-busy="true"]'),
        ),
      ),

    /** Starts to wait for a click, and says where to aim it. */
    aimAt({ target, index = 0 }) {
      const before = root().innerHTML;
      this.clickToPaint = next('click').then(async ({ timeStamp }) => {
        marked('clicked');
        await nextFrame();
        const time = marked('painted', (await endOfFrame()) - timeStamp);
        const isAnimated = root().getAnimations({ subtree: true }).length;
        if (root().innerHTML === before && !isAnimated) throw new Error('The click did nothing.');
        return time;
      });
      const { x, y, width, height } = find(target)[index].getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
  };
}
