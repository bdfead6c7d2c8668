import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { cover, setCovered } from './cover.js';
import { languageOf } from '../../languages/page-language.js';
import { createTranslator } from '../../languages/messages.js';
import type { Settings } from '../../page/settings.js';
import { setState } from '../../page/states.js';
import { FULL_PAGE, renderSpreadsheet, resumeButton } from './view.js';
import { Input } from '../../ui/input/input.js';
import { commonStrings, type CommonKey } from '../../ui/strings.js';
import { PageCover } from './page-cover.js';

const OWN_COVER = ':scope>[slot=cover]';

/** The cover that a shell draws itself: over the whole page, or with the page's own content. */
export class ShellCover implements ReactiveController {
  #host: ReactiveElement;
  #settings: () => Settings;
  #page: PageCover;
  #input = new Input({ screenId: () => `${cover.changes}` });
  #title = '';
  #hidesFocus = false;

  constructor(host: ReactiveElement, settings: () => Settings) {
    this.#host = host;
    this.#settings = settings;
    this.#page = new PageCover(host, () => settings().bossKey === 'page');
    host.addController(this);
  }

  /** Whether the page's own cover is up, in place of the shell's content. */
  get isOwn() {
    const isUp = cover.raised && this.#settings().bossKey !== 'off';
    return isUp && !!this.#host.querySelector(OWN_COVER);
  }

  render() {
    const host = this.#host;
    const [fillsPage, isOwn] = [this.#page.isChosen, this.isOwn];
    this.#hidesFocus =
      isOwn && host.matches(':focus-within') && !host.querySelector(`${OWN_COVER}:focus-within`);
    return fillsPage || isOwn ? this.#renderCover(fillsPage, isOwn) : nothing;
  }

  hostUpdated() {
    const opened = this.#page.show(this.#host.renderRoot.querySelector('[popover]'), this.#title);
    // A game on the full screen would leave this cover out of sight, or out of reach.
    const { ownerDocument, renderRoot } = this.#host;
    const isUp = !!renderRoot.querySelector('[part=cover]');
    setState(this.#host, '--covering', isUp);
    if (
      isUp &&
      ownerDocument.fullscreenElement &&
      this.#host.contains(ownerDocument.fullscreenElement)
    )
      void ownerDocument.exitFullscreen().then(() => this.#focusResume());
    if (opened || this.#hidesFocus) this.#focusResume();
  }

  /** The game whose control raised the cover takes focus to its own, which lies beneath this one. */
  reclaimFocus() {
    if (this.#page.isChosen) this.#focusResume();
  }

  #focusResume() {
    this.#host.renderRoot.querySelector('button')?.focus({ preventScroll: true });
  }

  #renderCover(fillsPage: boolean, isOwn: boolean) {
    const t = createTranslator<CommonKey>(languageOf(this.#host), [commonStrings]);
    const input = this.#input.listener;
    this.#title = t('cover.title');
    return html`<div class="root ${this.#settings().theme}">
      <div
        part="cover"
        popover=${ifDefined(fillsPage ? 'manual' : undefined)}
        role=${fillsPage ? 'dialog' : 'group'}
        aria-modal=${ifDefined(fillsPage || undefined)}
        aria-label=${this.#title}
      >
        ${isOwn ? html`<slot name="cover"></slot>` : renderSpreadsheet(t, FULL_PAGE)}
        <div lang=${t.lang} @click=${input} @keydown=${input} @keyup=${input}>
          ${resumeButton(t, () => setCovered(false, this.#host.ownerDocument))}
        </div>
      </div>
    </div>`;
  }
}
