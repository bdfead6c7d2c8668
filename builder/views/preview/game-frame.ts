import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { loadLanguage } from '../../site/language-files.ts';
import { tokens, type Embed } from '../../outputs/embed.ts';
import { gameMarkup } from '../../outputs/markup.ts';
import { onTrial } from '../../outputs/trial-page.ts';
import { LightElement } from '../light-element.ts';
import { setDate } from './other-day.ts';
import { EMPTY_PAGE } from './page.ts';
import { asSample, playToResult, prepareForSample } from './sample-run.ts';

const PHONE_WIDTH = 375;
/** The narrowest page that is shown as a desktop; in less room it is scaled down. */
const DESKTOP_WIDTH = 512;

/** The embed in a page of its own, run by the built script. */
@customElement('game-frame')
export class GameFrame extends LightElement {
  /** Undefined while the cards make no game. */
  @property({ attribute: false }) embed?: Embed;
  @property({ attribute: false }) onPage?: (page: Document) => void;
  /** The day that the page takes for today. Read once. */
  @property({ attribute: false }) date?: string;
  @property({ type: Boolean }) phone = false;
  /** Plays a run by itself, and shows the result. Read once. */
  @property({ type: Boolean }) result = false;
  @state() private page?: Document;
  @state() private room = PHONE_WIDTH;
  @state() private height = 620;
  @state() private isPlaying = false;
  private markup = '';
  private observer?: ResizeObserver;

  private onLoad({ target }: Event) {
    const page = (target as HTMLIFrameElement).contentDocument!;
    this.page = page;
    this.markup = '';
    if (this.date) setDate(page.defaultView!, this.date);
    // A lab run asks before its page is left, but one in the preview is nothing to lose.
    page.defaultView!.addEventListener('beforeunload', (event) => event.stopImmediatePropagation());
    if (this.result) prepareForSample(page.defaultView!);
    else this.onPage?.(page);
    // Resizing from inside the observer would be reported as a loop.
    this.observer = new ResizeObserver(() =>
      requestAnimationFrame(() => {
        this.room = this.clientWidth;
        if (page.body.firstChild) this.height = page.body.offsetHeight;
      }),
    );
    this.observer.observe(this);
    this.observer.observe(page.body);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.observer?.disconnect();
  }

  override willUpdate(changed: PropertyValues) {
    if (this.page && (changed.has('embed') || changed.has('page'))) void this.show(this.page);
  }

  private async show(page: Document) {
    const embed = this.embed && onTrial(this.result ? asSample(this.embed) : this.embed);
    if (embed) {
      void loadLanguage(page, embed.settings.lang);
      page.body.style.cssText = tokens(embed).join(';');
    }
    // A change of colour leaves the game in progress alone.
    const markup = embed ? gameMarkup(embed) : '';
    if (markup === this.markup) return;
    page.body.innerHTML = this.markup = markup;
    this.isPlaying = this.result && !!embed;
    if (!this.isPlaying) return;
    await playToResult(page.querySelector(embed!.settings.game)!);
    if (markup === this.markup) this.isPlaying = false;
  }

  override render() {
    const { room, height, isPlaying } = this;
    const width = this.phone ? Math.min(PHONE_WIDTH, room) : Math.max(DESKTOP_WIDTH, room);
    const scale = Math.min(1, room / width);
    const waiting = this.embed
      ? 'Playing a sample run…'
      : 'The game appears once the list is ready.';
    return html`<div
      class="device"
      style=${styleMap({ width: `${width * scale}px`, height: `${height * scale}px` })}
    >
      <iframe
        title="Preview of the game"
        allow="fullscreen"
        .srcdoc=${EMPTY_PAGE}
        ?inert=${isPlaying}
        style=${styleMap({ width: `${width}px`, height: `${height}px`, scale })}
        @load=${this.onLoad}
      ></iframe>
      ${isPlaying || !this.embed ? html`<p class="hint">${waiting}</p>` : nothing}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-frame': GameFrame;
  }
}
