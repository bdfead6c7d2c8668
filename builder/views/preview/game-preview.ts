import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { EventLog } from './event-log.ts';
import './event-log.ts';
import { embedOf, type Embed } from '../../outputs/embed.ts';
import { obstacleTo } from '../../project/deck.ts';
import type { Store } from '../../project/store.ts';
import type { Project } from '../../project/types.ts';
import { tiles } from '../fields.ts';
import { LightElement } from '../light-element.ts';
import { allFaces } from './all-faces.ts';
import './game-frame.ts';
import { measureOffstage } from './page.ts';

const TYPING_PAUSE_MS = 150;
/** Dealing from more, after every word that is typed, would make typing lag. */
const MOST_DEALT_FROM = 100;

/** The game as players will get it, all its faces, or its result. */
@customElement('game-preview')
export class GamePreview extends LightElement {
  @property({ attribute: false }) store!: Store;
  @property({ attribute: false }) project!: Project;
  @state() private embed?: Embed;
  @state() private view = 'Game';
  @state() private device = 'Phone';
  @query('event-log') private log!: EventLog;
  private timer?: number;

  override willUpdate(changed: PropertyValues) {
    if (!changed.has('project')) return;
    clearTimeout(this.timer);
    if (this.hasUpdated) this.timer = window.setTimeout(() => this.follow(), TYPING_PAUSE_MS);
    else void this.follow();
  }

  private async follow() {
    const { store } = this;
    const { project, deck } = store;
    const embed = obstacleTo(project.settings, deck) ? undefined : embedOf(project, deck);
    if (!this.hasUpdated) this.embed = embed;
    // First, so that whoever sees the game and then copies its snippet has the right height.
    const height = embed && (await measureOffstage(embed));
    if (project !== store.project) return;
    this.embed = embed;
    if (JSON.stringify(height) !== JSON.stringify(store.deckHeight)) store.setDeckHeight(height);
  }

  private choices(name: 'view' | 'device', legend: string, values: string[], current: string) {
    const options = values.map((value) => ({
      content: value,
      checked: value === current,
      choose: () => (this[name] = value),
    }));
    return tiles(`${name}s`, legend, options);
  }

  private game(isResult: boolean) {
    const { embed } = this;
    const isCut = !!embed && embed.pairs.length > MOST_DEALT_FROM;
    const frame = html`<game-frame
      .embed=${isCut ? { ...embed, pairs: embed.pairs.slice(0, MOST_DEALT_FROM) } : embed}
      .onPage=${(page: Document) => this.log.listenTo(page)}
      ?phone=${this.device === 'Phone'}
      ?result=${isResult}
    ></game-frame>`;
    return html`${keyed(isResult, frame)}
    ${isCut ? html`<p class="hint">The preview deals from the first ${MOST_DEALT_FROM} pairs.</p>` : nothing}`;
  }

  override render() {
    const views = ['Game', ...(this.embed?.pairs.length ? ['All faces'] : []), 'Result'];
    const view = views.includes(this.view) ? this.view : 'Game';
    return html`<div class="preview-head">
        <h2>Preview</h2>
        ${this.choices('view', 'What the preview shows', views, view)}
      </div>
      ${view === 'All faces' ? allFaces(this.embed!) : this.game(view === 'Result')}
      ${view === 'All faces' ? nothing : this.choices('device', 'Width of the preview', ['Phone', 'Desktop'], this.device)}
      <event-log></event-log>`;
  }
}

export const preview = (store: Store) =>
  html`<game-preview
    role="region"
    aria-label="Preview"
    .store=${store}
    .project=${store.project}
  ></game-preview>`;

declare global {
  interface HTMLElementTagNameMap {
    'game-preview': GamePreview;
  }
}
