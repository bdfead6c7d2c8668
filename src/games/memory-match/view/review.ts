import { html, nothing } from 'lit';
import { lookOf, type Face } from '../../../decks/faces.js';
import { renderDeckFace } from '../../../decks/view.js';
import { range, text } from '../../../kit.js';
import { noteOf } from '../rules/state.js';
import type { MatchView } from './types.js';

/** A pair's two faces. Of two that are alike, one: a picture then stands beside its alt text. */
function facesToList({ state, pageDeck }: MatchView, pair: number): Face[] {
  const [a, b] = state.pairs[pair]!;
  if (lookOf(a) !== lookOf(b)) return [a, b];
  return a.alt && pageDeck.files.pictureOf(a) ? [a, { text: a.alt, lang: '' }] : [a];
}

/** The page's own pairs with their notes, those that were slipped on first. */
export function renderReview(view: MatchView) {
  const { state, t } = view;
  // Cards that are their own match leave nothing to learn, and so nothing to mark as missed.
  const isPlain = state.pairs.every(
    ([a, b], pair) => lookOf(a) === lookOf(b) && !noteOf(state, pair),
  );
  const slippedPairs = isPlain ? [] : state.slippedPairs;
  const others = range(state.pairs.length).filter((pair) => !slippedPairs.includes(pair));
  const row = (pair: number) => {
    const note = noteOf(state, pair);
    const faces = facesToList(view, pair);
    const isSaidBeside = ({ alt }: Face) =>
      faces.some(({ text }) => text && text.toLowerCase() === alt?.toLowerCase());
    const item = (face: Face) =>
      html`<span aria-hidden=${isSaidBeside(face)}>${renderDeckFace(view, { face, pair })}</span> `;
    return html`<li class=${note ? 'noted' : ''}>
      ${faces.map(item)} ${slippedPairs.includes(pair) ? text(t('match.slipped'), 'tag') : nothing}
      ${note ? html`<p dir="auto" .textContent=${note}></p>` : nothing}
    </li>`;
  };
  return html`<ul class="review ${isPlain ? 'plain' : ''}" aria-label=${t('match.pairs')}>
    ${[...slippedPairs, ...others].map(row)}
  </ul>`;
}
