import type { ReactiveController, ReactiveElement } from 'lit';
import { cleanValue } from '../core/options.js';
import { ancestry } from '../page/dom.js';

/** The nearest `lang` at or above a node, across shadow roots. */
export function languageOf(node: Node): string {
  const holder = (ancestry(node) as Element[]).find((above) => above.getAttribute?.('lang'));
  return cleanValue(holder?.getAttribute('lang'));
}

/** Renders its host again when any `lang` above it changes. */
export class LanguageWatcher implements ReactiveController {
  #host: ReactiveElement;
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected() {
    this.#observer = new MutationObserver(() => this.#host.requestUpdate());
    for (const node of ancestry(this.#host)) {
      this.#observer.observe(node, { attributeFilter: ['lang'] });
    }
  }

  hostDisconnected() {
    this.#observer?.disconnect();
  }
}
