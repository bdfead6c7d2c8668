/** Runs first in the page: `window.timers` counts the timers and frame callbacks asked for. */
export function countTimers() {
  const pending = new Set();
  window.timers = { started: 0, pending: 0 };
  const count = () => (window.timers.pending = pending.size);

  for (const [start, cancel] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['requestIdleCallback', 'cancelIdleCallback'],
  ]) {
    const [realStart, realCancel] = [window[start], window[cancel]];
    const forget = (id) => pending.delete(start + id) && count();
    window[start] = (callback, ...rest) => {
      const run = (...values) => {
        if (start !== 'setInterval') forget(id);
        callback(...values);
      };
      const id = realStart(run, ...rest);
      window.timers.started++;
      pending.add(start + id);
      count();
      return id;
    };
    window[cancel] = (id) => {
      forget(id);
      realCancel(id);
    };
  }
}

export const timersOf = ({ page }) => page.evaluate(() => window.timers);
