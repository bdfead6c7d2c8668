import assert from 'node:assert/strict';

/** Shorter than the dark gap between two pads. */
const GLANCE_MS = 200;
const MOST_GLANCES = 100;

const propertyOf = (node, name) => node.properties?.find((one) => one.name === name)?.value.value;

/**
 * A page as a screen reader has it: Chromium's accessibility tree, and changes to its live regions.
 * It knows no selector, part name or pixel.
 */
export function screenReader({ page, devtools }) {
  let nodes = [];
  let liveText = '';
  const unheard = [];

  function textOf(node) {
    if (node.role?.value === 'StaticText') return node.name.value;
    const children = node.childIds.flatMap((id) => nodes.find(({ nodeId }) => nodeId === id) ?? []);
    return children.map(textOf).join(' ');
  }

  async function read() {
    ({ nodes } = await devtools.send('Accessibility.getFullAXTree'));
    const regions = nodes.filter((node) => propertyOf(node, 'live'));
    const text = regions.map(textOf).join(' ').replace(/\s+/g, ' ').trim();
    if (text && text !== liveText) unheard.push(text);
    liveText = text;
  }

  const named = (role, name) =>
    nodes.filter((node) => node.role?.value === role && node.name.value.startsWith(name));

  return {
    /** The names of the controls that have a role, and whose names begin so. */
    async list(role, name = '') {
      await read();
      return named(role, name).map((node) => node.name.value);
    },

    /** Every name and text in the tree. */
    everything: () => nodes.map((node) => node.name?.value ?? '').join('\n'),

    focused() {
      const node = nodes.findLast((one) => propertyOf(one, 'focused'));
      return `${node.role.value}: ${node.name.value}`;
    },

    /** A screen reader's default action: a click, with no pointer, key or change of focus. */
    async activate(name, role = 'button') {
      await read();
      const [node] = named(role, name);
      assert.ok(node, `The tree has no ${role} named "${name}".`);
      const { object } = await devtools.send('DOM.resolveNode', {
        backendNodeId: node.backendDOMNodeId,
      });
      await devtools.send('Runtime.callFunctionOn', {
        objectId: object.objectId,
        functionDeclaration: 'function () { this.click(); }',
      });
      await read();
    },

    async type(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await read();
    },

    /** Waits for an announcement that matches, and returns it with the unheard ones before it. */
    async hear(pattern) {
      for (let glance = 0; glance < MOST_GLANCES; glance++) {
        const at = unheard.findIndex((text) => pattern.test(text));
        if (at >= 0) return { before: unheard.splice(0, at), said: unheard.shift() };
        await page.clock.runFor(GLANCE_MS);
        await read();
      }
      assert.fail(`Never heard ${pattern}, only: ${unheard.join(' | ')}`);
    },
  };
}
