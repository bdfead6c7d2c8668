import { ContextEvent } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { settingsContext, type Settings } from './settings.js';

/** Follows the nearest shell above its host, even one that is defined later. */
export class InheritedSettings implements ReactiveController {
  settings: Settings | undefined;
  #host: ReactiveElement;
  #changed: () => void;
  #unsubscribe: (() => void) | undefined;
  #document: Document | undefined;

  constructor(host: ReactiveElement, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    host.addController(this);
  }

  hostConnected() {
    // Or an element that was moved out of its shell would keep that shell's settings.
    this.settings = undefined;
    this.#request();
    if (!this.settings) this.#changed();
    // A shell announces itself as it connects. A ContextRoot would keep every request it ever saw.
    this.#document = this.#host.ownerDocument;
    this.#document.addEventListener('context-provider', this.#request);
  }

  hostDisconnected() {
    this.#document?.removeEventListener('context-provider', this.#request);
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  #request = () => {
    if (this.settings) return;
    this.#host.dispatchEvent(new ContextEvent(settingsContext, this.#host, this.#receive, true));
  };

  #receive = (settings: Settings, unsubscribe?: () => void) => {
    if (unsubscribe !== this.#unsubscribe) this.#unsubscribe?.();
    this.#unsubscribe = unsubscribe;
    this.settings = settings;
    this.#changed();
  };
}
