import { html } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Pace } from '../core/game.js';

/**
 * All changing text is set through `textContent`. A page translator swaps text nodes for its own,
 * after which Lit would go on updating a node that is no longer there.
 */
export const text = (content: string, className = '') =>
  html`<span class=${className} .textContent=${content}></span>`;

export const stat = (label: string, value: string) =>
  html`<span class="stat">${text(label, 'label')} ${text(value, 'value')}</span> `;

interface ButtonOptions {
  /** The screen's one primary button, which is also the next thing to do. */
  primary?: boolean;
  /** Takes focus when the screen opens. */
  next?: boolean;
  /** For one of a set of choices, which keeps focus when pressed. */
  pressed?: boolean;
  icon?: unknown;
}

export const button = (
  part: string,
  label: string,
  press: (click: Event) => void,
  { primary, next = primary, pressed, icon }: ButtonOptions = {},
) =>
  html`<button
    part="button ${part}"
    class=${primary ? 'primary' : ''}
    aria-pressed=${ifDefined(pressed)}
    ?data-next=${next}
    ?data-stay=${pressed !== undefined}
    @click=${press}
  >
    ${icon}${text(label)}
  </button>`;

export const iconButton = (part: string, label: string, icon: unknown, press: () => void) =>
  html`<button part=${part} class="icon" aria-label=${label} title=${label} @click=${press}>
    ${icon}
  </button>`;

export const toggle = (part: string, label: string, on: boolean, flip: () => void) =>
  html`<button part="button ${part}" role="switch" aria-checked=${on} data-stay @click=${flip}>
    ${text(label)}
  </button>`;

export const untimedSwitch = (label: string, pace: Pace, setPace: (pace: Pace) => void) =>
  toggle('untimed', label, pace === 'self', () => setPace(pace === 'self' ? 'timed' : 'self'));

/** For a `.style` binding. A strict Content Security Policy blocks the attribute, and not this. */
export const inlineStyle = (cssText: string) => cssText as unknown as CSSStyleDeclaration;

const selectAll = ({ target }: Event) => (target as HTMLTextAreaElement).select();

/** Text for the player to copy by hand. */
export const selectable = (label: string, content: string) =>
  html`<label class="selectable">
    ${text(label, 'label')}
    <textarea readonly rows="3" dir="auto" .value=${content} @focus=${selectAll}></textarea>
  </label>`;
