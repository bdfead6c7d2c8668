import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { OpenQuestion } from '../import/remarks.ts';
import type { Store } from '../project/store.ts';
import type { Remark } from '../project/types.ts';
import { count } from '../wording.ts';
import { REMOVE_ICON } from './icons.ts';

/** The button may go, so the focus moves to what holds it, and Tab goes on from there. */
const keepingPlace = (run: () => void) => (event: Event) => {
  (event.target as Element).closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  run();
};

export const remark = ({ level, text, action }: Remark) =>
  html`<p class="note ${level} ${action ? 'with-action' : ''}">
    <span>${text}</span>
    ${action ? html`<button class="button" @click=${keepingPlace(action.run)}>${action.label}</button>` : nothing}
  </p>`;

/** Something that only the user can decide, with a button for each answer. */
export const question = ({ text, answers }: OpenQuestion) =>
  html`<div class="note check question" role="group" aria-label=${text}>
    <p>${text}</p>
    ${answers.map(
      ({ label, run }) =>
        html`<button class="button" dir="auto" @click=${keepingPlace(run)}>${label}</button>`,
    )}
  </div>`;

const progressBar = ([done, total]: [number, number]) =>
  html`<label class="progress">
    Adding ${count(done + 1)} of ${count(total)}
    <progress value=${done} max=${total}></progress>
  </label>`;

/** What came of the last action. It floats, so that nothing moves under the pointer. */
export function messages(store: Store) {
  const { remarks, progress } = store;
  const isPassing = remarks.every(({ level }) => level === 'info');
  const dismiss = html`<button
    class="icon"
    aria-label="Dismiss"
    @click=${keepingPlace(() => store.say())}
  >
    ${REMOVE_ICON}
  </button>`;
  const said = html`<div class="message ${isPassing ? 'passing' : ''}">
    <div class="notes">${remarks.map(remark)}</div>
    ${isPassing ? nothing : dismiss}
  </div>`;
  return html`<div class="messages" tabindex="-1">
    ${progress ? html`<div class="message">${progressBar(progress)}</div>` : nothing}
    <div role="status">${remarks.length && !progress ? keyed(remarks, said) : nothing}</div>
  </div>`;
}
