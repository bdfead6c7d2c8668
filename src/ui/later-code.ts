import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Translator } from '../runtime/language/messages.js';
import { fetchLaterCode, hasLaterCode } from '../runtime/page/later-code.js';
import type { Screen } from './screen.js';
import type { CommonKey } from './strings.js';
import { button, text } from './widgets.js';

/** Fetches one game's later code: after its first paint, or at once if it must. */
export class LaterCode implements ReactiveController {
  #host: ReactiveElement;
  #isNeeded: () => boolean;
  #hasFailed = false;
  #hasPlanned = false;

  constructor(host: ReactiveElement, isNeeded: () => boolean) {
    this.#host = host;
    this.#isNeeded = isNeeded;
    host.addController(this);
  }

  get isHere() {
    return hasLaterCode(this.#host.localName);
  }

  /** Whether the game must wait for it, with `screen` in place of its own. */
  get isMissed() {
    return !this.isHere && this.#isNeeded();
  }

  hostUpdated() {
    if (this.isHere || this.#hasFailed) return;
    if (this.isMissed) void this.fetch();
    else if (!this.#hasPlanned) requestAnimationFrame(() => setTimeout(this.fetch));
    this.#hasPlanned = true;
  }

  /** Runs `next` at once where the code is here, else after one more try, whatever its outcome. */
  afterTrying(next: () => void) {
    if (this.isHere) return next();
    // The update that the fetch asks for is queued ahead of this.
    void this.fetch().then(next);
  }

  screen(name: string, t: Translator<CommonKey>): Screen {
    const retry = button('', t('unloaded.retry'), this.fetch, { primary: true });
    return {
      id: `unloaded ${this.#hasFailed}`,
      name,
      stage: this.#hasFailed
        ? html`<div class="fill">${text(t('unloaded'))} ${retry}</div>`
        : nothing,
      menu: () => ({ howTo: { pointer: '', keys: '' } }),
      narration: this.#hasFailed ? [t('unloaded')] : [],
    };
  }

  fetch = async () => {
    this.#hasFailed = !(await fetchLaterCode(this.#host.localName));
    this.#host.requestUpdate();
  };
}
