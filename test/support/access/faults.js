// Each runs in the page after `installProbes`, and lists what is wrong with the screen on show.

export function layoutFaults() {
  const { drawn, texts, inkOf, nameOf } = window.probes;
  const isWider = (node) => node.scrollWidth > node.clientWidth;
  const scrolls = (node) => /auto|scroll/.test(getComputedStyle(node).overflowX);
  const isSmall = (node) => {
    const { width, height } = node.getBoundingClientRect();
    return Math.min(width, height) < 44;
  };
  const isTiny = (node) => parseFloat(getComputedStyle(node).fontSize) < 12;
  const sticksOut = (node) => {
    const holder = node.closest('button, [part=result], [part=frame]');
    const [ink, box] = [inkOf(node), holder.getBoundingClientRect()];
    return ink.left < box.left - 0.5 || ink.right > box.right + 0.5;
  };
  const report = (fault, nodes) => nodes.map((node) => `${nameOf(node)} ${fault}`);
  return [
    ...(isWider(document.documentElement) ? ['the page scrolls sideways'] : []),
    ...report('scrolls sideways', drawn('*').filter(scrolls).filter(isWider)),
    ...report('is under 44 px', drawn('button, input').filter(isSmall)),
    ...report('is under 12 px', texts().filter(isTiny)),
    ...report('sticks out', texts().filter(sticksOut)),
  ];
}

/** Content can be replaced during a press, and browsers then lose a click on it. */
export function pressableContent() {
  const { drawn, nameOf } = window.probes;
  return drawn('button *')
    .filter((node) => {
      node.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const { x, y, width, height } = node.getBoundingClientRect();
      return node
        .getRootNode()
        .elementFromPoint(x + width / 2, y + height / 2)
        ?.matches('button *');
    })
    .map(nameOf);
}

/** The formula is the one that docs/theming.md gives and that snippets reserve. A result may pass it. */
export function heightFaults() {
  const { width, height } = window.probes.all('[part=frame]')[0].getBoundingClientRect();
  const expected = 0.7 * Math.max(288, width) + 20.25 * 16;
  const mayGrow = height > expected && window.probes.all('[part=result]').length;
  return mayGrow || Math.abs(height - expected) < 0.5 ? [] : [`${height} px tall, not ${expected}`];
}

/** Focuses each Tab stop. Press a key first, or the browser shows no ring. */
export function focusFaults() {
  const { drawn, lineage, contrast, nameOf } = window.probes;
  return drawn(':is(button, input, [tabindex]):not([tabindex="-1"])').flatMap((node) => {
    node.focus();
    if (!node.matches(':focus')) return [`${nameOf(node)} takes no focus`];
    const { outlineStyle, outlineWidth, outlineOffset, outlineColor } = getComputedStyle(node);
    const reach = parseFloat(outlineWidth) + parseFloat(outlineOffset) - 0.5;
    const box = node.getBoundingClientRect();
    const clips = (above) => {
      const { left, right } = above.getBoundingClientRect();
      const isOutside = box.left - reach < left || box.right + reach > right;
      return isOutside && getComputedStyle(above).overflowX !== 'visible';
    };
    return [
      (outlineStyle === 'none' || parseFloat(outlineWidth) < 2) && 'no ring',
      contrast(outlineColor, node.parentElement) < 3 && 'a faint ring',
      lineage(node.parentElement).some(clips) && 'a clipped ring',
    ].flatMap((fault) => (fault ? `${nameOf(node)} has ${fault}` : []));
  });
}

export function movingParts() {
  const { drawn, nameOf } = window.probes;
  const moves = (node) =>
    [null, '::before', '::after'].some((pseudo) => {
      const { animationName, transitionDuration } = getComputedStyle(node, pseudo);
      return animationName !== 'none' || parseFloat(transitionDuration) > 0;
    });
  return drawn('*').filter(moves).map(nameOf);
}

/**
 * A layer paints over a page's sticky header that has no z-index. Overlap things in one grid cell,
 * and keep transforms, perspective and opacity for the length of an animation.
 */
export function layersAtRest() {
  const { drawn, nameOf } = window.probes;
  const FLAT = {
    position: 'static',
    zIndex: 'auto',
    opacity: '1',
    transform: 'none',
    scale: 'none',
    rotate: 'none',
    translate: 'none',
    perspective: 'none',
    filter: 'none',
    backfaceVisibility: 'visible',
    contentVisibility: 'visible',
  };
  const layering = (node) =>
    [null, '::before', '::after'].flatMap((pseudo) => {
      const style = getComputedStyle(node, pseudo);
      if (pseudo && style.content === 'none') return [];
      return Object.keys(FLAT).filter((name) => style[name] !== FLAT[name]);
    });
  return drawn(':not(svg *)')
    .filter((node) => node.getRootNode().host.localName !== 'game-shell')
    .flatMap((node) => layering(node).map((name) => `${nameOf(node)} is a layer, by ${name}`));
}

export const axeFaults = () => window.axeFaults('main');

/** All that a palette can change, and several times quicker than every rule. */
export const contrastFaults = () => window.axeFaults('main', ['color-contrast']);
