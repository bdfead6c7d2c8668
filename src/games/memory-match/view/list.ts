import { html } from 'lit';
import { inlineStyle, text } from '../../../kit.js';
import { isList, progressOf, shareDone } from '../rules/list.js';
import type { MatchView } from './types.js';

/** A picture of how much of the list is done, which the words beside it say too. */
export const listBar = (share: number) =>
  html`<span class="list-bar" .style=${inlineStyle(`--_share:${100 * share}%`)}></span>`;

/** From the second set on. */
export function placeInList({ state, t }: MatchView) {
  if (!isList(state) || !state.place!.set) return undefined;
  return html`<div class="place">
    ${text(t('match.listDone', progressOf(state)), 'label')} ${listBar(shareDone(state))}
  </div>`;
}
