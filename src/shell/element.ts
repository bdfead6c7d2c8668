import { ShellCover } from '../features/boss-key/shell-cover.js';
import { shellCoverStyles } from '../features/boss-key/styles.js';
import { ContextProvider } from '@lit/context';
import { css, html } from 'lit';
import type { OptionValues } from '../core/options.js';
import { cover, emitCoverChange, setCovered } from '../features/boss-key/cover.js';
import { warn } from '../page/dom.js';
import { joinPage, leavePage } from '../page/listeners.js';
import { declareOptions, givenOptions } from '../page/attributes.js';
import { refreshPage, type PageElement } from '../page/elements.js';
import {
  NO_SHELL,
  createSettings,
  settingsContext,
  type ConsentShell,
  type Settings,
  settingsForTab,
} from '../page/settings.js';
import { InheritedSettings } from '../page/inherited-settings.js';
import type { Store } from '../storage/guarded-store.js';
import { release } from '../storage/held-edits.js';
import { Records } from '../storage/records.js';
import { BaseElement } from '../ui/base-element.js';
import { baseStyles } from '../ui/styles/index.js';
import { definition } from './definition.js';
import { trackersOf } from '../features/analytics/funnel.js';

const STORE_METHODS = ['getItem', 'setItem', 'removeItem'] as const;

/**
 * Gives the games inside it storage, the boss key and analytics. It takes each option that it does
 * not set from the shell above it.
 *
 * @tag game-shell
 * @slot - Games, at any depth, and any other content.
 * @slot cover - Shown once, in place of all the shell's content, while the cover is up.
 * @csspart cover - The cover that fills the viewport, or holds the `cover` slot.
 * @csspart button - Every text button.
 * @csspart resume - The button that lowers the cover.
 * @fires {CustomEvent<null>} game-cover - The cover went up. Only an outermost shell fires it.
 * @fires {CustomEvent<null>} game-uncover - The cover came down. Only an outermost shell fires it.
 */
export class GameShell extends BaseElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
      }
    `,
    shellCoverStyles,
  ];
  static {
    declareOptions(this, definition.options);
  }

  #store: Store | null = null;
  #gate: ConsentShell = { settings: NO_SHELL };
  #above = new InheritedSettings(this, () => this.requestUpdate());
  #provider = new ContextProvider(this, {
    context: settingsContext,
    initialValue: NO_SHELL,
  });
  #cover = new ShellCover(this, () => this.#provider.value);
  #onPage: PageElement = {
    element: this,
    isShell: true,
    refresh: () => this.hasUpdated && this.renderNow(),
    clearOwnStore: () => {
      const { namespace, store } = this.#gate.settings;
      if (store) new Records({ storage: 'local', namespace, store }).clear();
    },
    coverChanged: () => {
      this.#cover.reclaimFocus();
      if (!this.#above.settings) emitCoverChange(this);
    },
  };

  static override properties = { store: { attribute: false, noAccessor: true } };

  /** Any object with synchronous `getItem`, `setItem` and `removeItem`, in place of the browser's. */
  get store(): Store | null {
    return this.#store;
  }

  set store(store: Store | null | undefined) {
    const missing = store && STORE_METHODS.find((name) => typeof store[name] !== 'function');
    if (missing) warn(`<game-shell> ignores a store that has no ${missing} method.`);
    this.#store = (!missing && store) || null;
    this.requestUpdate();
  }

  /** Whether the cover is up. It is one state for the whole page. */
  get covered(): boolean {
    return cover.raised;
  }

  /** Raises the cover. */
  cover(): void {
    setCovered(true, this.ownerDocument);
  }

  /** Lowers the cover, and gives focus back. */
  uncover(): void {
    setCovered(false, this.ownerDocument);
  }

  /** Removes all that the games keep from this shell's storage and namespace. */
  clearRecords(): void {
    // Not `settings.records`, which a refusal of consent keeps away from what is stored.
    const { settings } = this.#gate;
    for (const destination of [settings, settingsForTab(settings)])
      new Records(destination).clear();
  }

  override connectedCallback() {
    super.connectedCallback();
    joinPage(this.#onPage);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    leavePage(this.#onPage);
    // Another shell may now be the one to cover the page.
    if (cover.raised) queueMicrotask(refreshPage);
  }

  /** @internal Publishes at once, so that no game stores anything under an outdated rule. */
  override requestUpdate(...change: Parameters<BaseElement['requestUpdate']>) {
    super.requestUpdate(...change);
    if (!(#provider in this)) return;
    const own = givenOptions<GameShell>(this);
    const above = this.#above.settings;
    const settings = createSettings(
      { ...own, trackers: trackersOf(own.analytics, above), store: this.#store },
      above,
      this.#gate,
    );
    if (!differs(settings, this.#gate.settings)) return;
    this.#gate.settings = settings;
    this.#provider.setValue(settings);
  }

  protected override render() {
    return html`<slot ?inert=${this.#cover.isOwn}></slot>${this.#cover.render()}`;
  }

  /** Stores what was played before consent, once all the options that came with it are set. */
  protected override updated() {
    if (this.storage !== 'none') release(this.#gate);
  }
}

export interface GameShell extends OptionValues<typeof definition.options> {}

const askedBy = ({ held }: Settings) => [
  held?.gate,
  held?.asked.storage,
  held?.asked.namespace,
  held?.asked.store,
];

const differs = (a: Settings, b: Settings) =>
  askedBy(a).some((value, index) => value !== askedBy(b)[index]) ||
  a.storage !== b.storage ||
  a.namespace !== b.namespace ||
  a.store !== b.store ||
  a.bossKey !== b.bossKey ||
  a.track !== b.track ||
  a.theme !== b.theme ||
  `${a.trackers}` !== `${b.trackers}`;
