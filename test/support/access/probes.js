// Measurements of what the games draw. `installProbes` runs in the page, and leaves `window.probes`.

export function installProbes() {
  const roots = () => [...document.querySelectorAll('main *')].flatMap((n) => n.shadowRoot ?? []);
  const all = (selector) => roots().flatMap((root) => [...root.querySelectorAll(selector)]);
  const drawn = (selector) =>
    all(selector).filter((node) => node.checkVisibility({ visibilityProperty: true }));
  const find = ({ part, index }) =>
    all('[part]').filter((node) => part.split(' ').every((name) => node.part.contains(name)))[
      index
    ];
  const style = getComputedStyle;
  const nameOf = (node) =>
    `${node.closest('[part]')?.part} "${(node.ariaLabel ?? node.textContent).trim().slice(0, 30)}"`;
  const lineage = (node) => (node ? [node, ...lineage(node.parentElement)] : []);

  /** Text that is meant to be read by eye: not the live region, nor the cover's decoy. */
  const texts = () =>
    drawn('*:not([role=status] *, [aria-hidden] *)').filter((node) =>
      [...node.childNodes].some((child) => child instanceof Text && child.data.trim()),
    );

  function inkOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  }

  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const luminances = new Map();

  /** The relative luminance of CSS colours painted over one another. */
  function luminance(colours) {
    if (!luminances.has(`${colours}`)) {
      for (canvas.fillStyle of ['#fff', ...colours]) canvas.fillRect(0, 0, 1, 1);
      const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data]
        .map((byte) => byte / 255)
        .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
      luminances.set(`${colours}`, 0.2126 * r + 0.7152 * g + 0.0722 * b);
    }
    return luminances.get(`${colours}`);
  }

  function contrast(colour, node) {
    const behind = [document.documentElement, ...lineage(node).reverse()];
    const backgrounds = behind.map((one) => style(one).backgroundColor);
    const pair = [luminance([...backgrounds, colour]), luminance(backgrounds)];
    return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
  }

  async function dress({ lang = 'en', style = '' } = {}) {
    const root = document.documentElement;
    root.style = style;
    if (root.lang === lang) return;
    root.lang = lang;
    // The games hear of it in a microtask.
    await Promise.resolve();
    await Promise.all(roots().map(({ host }) => host.updateComplete));
  }

  async function survey(finders, outfits) {
    const faults = [];
    for (const outfit of outfits) {
      await dress(outfit);
      for (const findFaults of finders) {
        faults.push(...(await findFaults()).map((fault) => `${Object.values(outfit)}: ${fault}`));
      }
    }
    await dress();
    return faults;
  }

  window.probes = { dress, survey, all, drawn, find, nameOf, lineage, texts, inkOf, contrast };
}
