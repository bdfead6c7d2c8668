import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Wording } from '../answers/types.ts';

/** A field that the project has a use for. An answer may give it other words. */
export interface Offer {
  label: string;
  draw(words: Wording): unknown;
}

/** By the name that an answer lists it under. */
export type Offers = Record<string, Offer | undefined>;

export interface Labelled {
  label: string;
  hint?: string;
}

export const valueOf = (event: Event) => (event.target as HTMLInputElement).value;
export const isChecked = (event: Event) => (event.target as HTMLInputElement).checked;

export const field = (id: string, { label, hint }: Labelled, control: TemplateResult) =>
  html`<div class="field">
    <label for=${id}>${label}</label>
    ${control}
    <p class="hint" id="${id}-hint">${hint}</p>
  </div>`;

export const select = (
  id: string,
  labelled: Labelled,
  labels: [value: string, label: string][],
  current: string,
  choose: (value: string) => void,
) =>
  field(
    id,
    labelled,
    html`<select id=${id} aria-describedby="${id}-hint" @change=${(e: Event) => choose(valueOf(e))}>
      ${labels.map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === current)}>${text}</option>`,
      )}
    </select>`,
  );

export const checkbox = (label: string, checked: boolean, toggle: (checked: boolean) => void) =>
  html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${(event: Event) => toggle(isChecked(event))}
    />
    ${label}
  </label>`;

/** Radio buttons that are drawn as tiles. */
export const tiles = (
  name: string,
  legend: string,
  options: { content: unknown; checked: boolean; choose: () => void }[],
  showsLegend = false,
) =>
  html`<fieldset class="tiles ${name}">
    <legend class=${showsLegend ? '' : 'unseen'}>${legend}</legend>
    ${options.map(
      ({ content, checked, choose }) =>
        html`<label>
          <input type="radio" name=${name} .checked=${live(checked)} @change=${choose} />
          ${content}
        </label>`,
    )}
  </fieldset>`;

export const step = (title: string, content: unknown, hint?: string) =>
  html`<section class="step" aria-label=${title}>
    <h2>${title}</h2>
    ${hint ? html`<p class="hint">${hint}</p>` : nothing} ${content}
  </section>`;

/** Fields that few need. They unfold where one of them is in use, and never fold by themselves. */
export const folded = (summary: string, isInUse: boolean, content: unknown) =>
  html`<details class="folded" ?open=${isInUse || (noChange as never)}>
    <summary>${summary}</summary>
    <div class="stack">${content}</div>
  </details>`;

export const caution = (text?: string | false) =>
  text ? html`<p class="note check">${text}</p>` : nothing;

/** A caution that is announced as it appears. */
export const warning = (text?: string | false) => html`<div role="status">${caution(text)}</div>`;
