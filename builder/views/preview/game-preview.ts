import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { embedOf, withSettings, type Embed } from '../../outputs/embed.ts';
import { obstacleTo } from '../../project/deck.ts';
import type { Store } from '../../project/store.ts';
import type { Project } from '../../project/types.ts';
import { previewedDate } from '../cards/schedule.ts';
import { tiles, valueOf } from '../fields.ts';
import { LightElement } from '../light-element.ts';
import { allFaces } from './all-faces.ts';
import './game-frame.ts';
import { onDate } from './other-day.ts';
import { measureOffstage } from './page.ts';

const TYPING_PAUSE_MS = 150;
/** Dealing from more, after every word that is typed, would make typing lag. */
const MOST_DEALT_FROM = 100;

const NARROW = matchMedia('(max-width: 61.99rem)');
const BENEATH = '.masthead, .intro, .steps, .colophon';

/** The game as players will get it, all its faces, or its result. */
@customElement('game-preview')
export class GamePreview extends LightElement {
  @property({ attribute: false }) store!: Store;
  @property({ attribute: false }) project!: Project;
  /** The destination may settle it where the project does not. */
  @property() language = '';
  /** The day of a schedule that is shown. */
  @property({ attribute: false }) date?: string;
  @state() private embed?: Embed;
  @state() private view = 'Game';
  @state() private device = 'Phone';
  /** In a narrow window it is a thumbnail until it is opened. */
  @property({ type: Boolean, reflect: true }) open = false;
  private timer?: number;

  override willUpdate(changed: PropertyValues) {
    if (!changed.has('project') && !changed.has('language')) return;
    clearTimeout(this.timer);
    if (this.hasUpdated) this.timer = window.setTimeout(() => this.follow(), TYPING_PAUSE_MS);
    else void this.follow();
  }

  private async follow() {
    const { store, language: lang } = this;
    const { project, deck } = store;
    const embed = obstacleTo(project.settings, deck)
      ? undefined
      : withSettings(embedOf(project, deck), { lang });
    if (!this.hasUpdated) this.embed = embed;
    // First, so that whoever sees the game and then copies its snippet has the right height.
    const height = embed && (await measureOffstage(embed));
    if (project !== store.project || lang !== this.language) return;
    this.embed = embed;
    if (JSON.stringify(height) !== JSON.stringify(store.deckHeight)) store.setDeckHeight(height);
  }

  override connectedCallback() {
    super.connectedCallback();
    NARROW.onchange = () => this.setOpen(false);
    this.onkeydown = ({ key }) => key !== 'Escape' || this.setOpen(false);
  }

  /** While it covers the page, the keyboard stays out of what lies beneath. */
  private setOpen(open: boolean) {
    this.open = open;
    this.requestUpdate();
    for (const part of document.querySelectorAll<HTMLElement>(BENEATH)) part.inert = open;
  }

  private choices(name: 'view' | 'device', legend: string, values: string[], current: string) {
    const options = values.map((value) => ({
      content: value,
      checked: value === current,
      choose: () => (this[name] = value),
    }));
    return tiles(`${name}s`, legend, options);
  }

  private dateField(date: string) {
    return html`<label class="preview-date">
      Preview the puzzle of
      <input
        type="date"
        .value=${date}
        @change=${(event: Event) => valueOf(event) && this.store.preview(valueOf(event))}
      />
    </label>`;
  }

  private game(embed: Embed | undefined, isResult: boolean) {
    const isCut = !!embed && embed.pairs.length > MOST_DEALT_FROM;
    const frame = html`<game-frame
      .embed=${isCut ? { ...embed, pairs: embed.pairs.slice(0, MOST_DEALT_FROM) } : embed}
      .onPage=${(page: Document) => document.querySelector('event-log')!.listenTo(page)}
      ?inert=${NARROW.matches && !this.open}
      .date=${this.date}
      ?phone=${this.device === 'Phone'}
      ?result=${isResult}
    ></game-frame>`;
    return html`${keyed(`${isResult} ${this.date}`, frame)}
    ${isCut ? html`<p class="hint">The preview deals from the first ${MOST_DEALT_FROM} pairs.</p>` : nothing}`;
  }

  override render() {
    const { date } = this;
    const embed = this.embed && date ? onDate(this.embed, date) : this.embed;
    const views = ['Game', ...(embed?.pairs.length ? ['All faces'] : []), 'Result'];
    const view = views.includes(this.view) ? this.view : 'Game';
    return html`<button
        class="button opener"
        aria-expanded=${this.open}
        @click=${() => this.setOpen(!this.open)}
      >
        <span>${this.open ? 'Close the preview' : 'Try it'}</span>
      </button>
      <div class="preview-head">
        <h2>Preview</h2>
        ${this.choices('view', 'What the preview shows', views, view)}
      </div>
      ${date ? this.dateField(date) : nothing}
      ${view === 'All faces' ? allFaces(embed!) : this.game(embed, view === 'Result')}
      ${view === 'All faces' ? nothing : this.choices('device', 'Width of the preview', ['Phone', 'Desktop'], this.device)}`;
  }
}

export const preview = (store: Store, language: string) =>
  html`<game-preview
    role="region"
    aria-label="Preview"
    language=${language}
    .store=${store}
    .project=${store.project}
    .date=${previewedDate(store)}
  ></game-preview>`;

declare global {
  interface HTMLElementTagNameMap {
    'game-preview': GamePreview;
  }
}
