import type { ReactiveController, ReactiveElement } from 'lit';
import { cleanValue } from '../core/options.js';

const UNRENDERED_SLOTS = ['fallback', 'deck', 'result'];

const slotOf = (node: Node) => cleanValue((node as Element).slot).toLowerCase();

const isBlank = (node: Node): boolean =>
  node.nodeType === node.ELEMENT_NODE
    ? /^(BR|P)$/.test(node.nodeName) && [...node.childNodes].every(isBlank)
    : node.nodeType !== node.TEXT_NODE || !node.textContent!.trim();

/** The children with this slot name, even inside the paragraph that an editor wrapped them in. */
export const slottedChildren = (parent: Element, name: string) =>
  [...parent.querySelectorAll(':scope>[slot],:scope>p>[slot]')].filter(
    (child) => slotOf(child) === name,
  );

const isUnrendered = (node: Node): boolean =>
  UNRENDERED_SLOTS.includes(slotOf(node)) ||
  (node.nodeName === 'P' &&
    [...node.childNodes].every((child) => isBlank(child) || isUnrendered(child)));

/**
 * Shows a game's other children below it: a self-closed tag swallows the rest of the article.
 * Assigned by hand, because editors wrap the fallback in paragraphs that a slot cannot see through.
 */
export class LightChildren implements ReactiveController {
  #host: ReactiveElement;
  #observer = new MutationObserver(() => this.assign());

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected() {
    this.#observer.observe(this.#host, {
      childList: true,
      subtree: true,
      attributeFilter: ['slot'],
    });
    this.assign();
  }

  hostDisconnected() {
    this.#observer.disconnect();
  }

  hostUpdated() {
    if (!this.#host.hasUpdated) this.assign();
  }

  assign() {
    const nodes = [...this.#host.childNodes].filter(
      (node): node is Element | Text => node.nodeType <= node.TEXT_NODE && !isUnrendered(node),
    );
    this.#host.renderRoot
      .querySelector<HTMLSlotElement>('slot:not([name])')
      ?.assign(...(nodes.every(isBlank) ? [] : nodes));
  }
}
