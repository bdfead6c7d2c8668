import { html } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { renderDeckFace, wordsOf as deckWordsOf } from '../../../decks/view.js';
import { shape } from '../../../kit.js';
import type { Card } from '../rules/state.js';
import type { MatchView } from './types.js';

export const wordsOf = (view: MatchView, card: Card) =>
  card.face.shape
    ? { text: view.t(`shape.${card.face.shape}`), lang: '' }
    : deckWordsOf(view, card);

/** Only a face on the board has a part. */
export function renderFace(view: MatchView, card: Card, part?: string) {
  const name = card.face.shape;
  if (!name) return renderDeckFace(view, card, part);
  return html`<span part=${ifDefined(part && `${part} ${name}`)}>${shape(name)}</span>`;
}
