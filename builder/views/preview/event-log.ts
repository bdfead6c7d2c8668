import { css, html, LitElement, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';

const EVENTS = [
  'view',
  'start',
  'progress',
  'mistake',
  'trial',
  'end',
  'share',
  'cover',
  'uncover',
  'error',
];
const KEPT = 50;

interface Entry {
  time: string;
  type: string;
  detail: string;
}

const describe = (detail: object | null) =>
  Object.entries(detail ?? {})
    .filter(([, value]) => value !== null)
    .map(([key, value]) => `${key}: ${value}`)
    .join(', ');

/** Lists what games tell their page, newest first. It is no live region: the games speak already. */
@customElement('event-log')
export class EventLog extends LitElement {
  static override styles = css`
    :host {
      display: block;
      font-size: 0.875rem;
    }
    summary {
      padding: 0.75rem 0;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
      cursor: pointer;
    }
    :focus-visible {
      outline: 3px solid var(--ink);
      outline-offset: -3px;
    }
    summary > span {
      margin-inline-start: 0.75rem;
    }
    span,
    time {
      color: var(--quiet);
      font: 0.75rem/1.6 var(--mono);
    }
    code {
      color: var(--red);
      font: 700 0.75rem var(--mono);
    }
    div {
      max-height: min(14rem, 30vh);
      overflow: auto;
    }
    ol {
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li {
      padding: 0.35rem 0;
      border-top: 1px solid var(--rule);
      overflow-wrap: anywhere;
    }
  `;

  @state() private entries: Entry[] = [];

  listenTo(page: Document) {
    for (const name of EVENTS) page.addEventListener(`game-${name}`, this.add);
  }

  private add = (event: Event) => {
    const detail = describe((event as CustomEvent<object | null>).detail);
    const entry = { time: new Date().toLocaleTimeString(), type: event.type, detail };
    this.entries = [entry, ...this.entries].slice(0, KEPT);
  };

  override render() {
    const [latest] = this.entries;
    const line = ({ type, detail }: Entry) => html`<code>${type}</code> <span>${detail}</span>`;
    return html`<details>
      <summary>
        <b>Event log</b> <span>${latest ? line(latest) : 'Play, and events appear here.'}</span>
      </summary>
      ${
        latest
          ? html`<div tabindex="0" role="group" aria-label="Events, newest first">
              <ol>
                ${this.entries.map((entry) => html`<li><time>${entry.time}</time> ${line(entry)}</li>`)}
              </ol>
            </div>`
          : nothing
      }
    </details>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'event-log': EventLog;
  }
}
