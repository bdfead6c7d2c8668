import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { latestNote, noteOf, type State } from '../rules/state.js';
import type { MatchView } from './types.js';

export const longestNote = (state: State) =>
  state.pairs.map((_, pair) => noteOf(state, pair)).sort((a, b) => b.length - a.length)[0]!;

/** The longest note holds the place for all, so that the board never moves. */
export function renderNotes({ state, pageLang }: MatchView) {
  const longest = longestNote(state);
  if (!longest) return nothing;
  const note = state.waitingSince === null ? '' : latestNote(state);
  return html`<div class="notes" lang=${ifDefined(pageLang || undefined)}>
    <p class="spacer" .textContent=${longest}></p>
    ${note ? html`<p part="pair-note" dir="auto" .textContent=${note}></p>` : nothing}
  </div>`;
}
