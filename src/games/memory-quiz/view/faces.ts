import { html } from 'lit';
import { isSoundAlone, type Face } from '../../../decks/faces.js';
import { renderDeckFace, wordsOf } from '../../../decks/view.js';
import { inlineStyle, lineDrawing } from '../../../kit.js';
import type { QuizView } from './types.js';

const SPEAKER = lineDrawing('M3 9.5v5h4l5 4v-13l-5 4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12');

/** With sound off, a recording gives way to its alt text, where it has one. */
export const isOnlyHeard = (view: QuizView, face: Face) =>
  isSoundAlone(face) && view.canSay(face) && (view.isSoundOn || !face.alt);

export const listenButton = (view: QuizView, face: Face, label = view.t('quiz.listen')) =>
  html`<button class="listen" aria-label=${label} title=${label} @click=${() => view.say(face)}>
    ${SPEAKER}
  </button>`;

/** A picture's box takes its shape, or the white ground behind it would show as bars. */
export function shapeOf({ pageDeck }: QuizView, face: Face) {
  const picture = pageDeck.files.pictureOf(face);
  return inlineStyle(`--_shape:${(picture && picture.naturalWidth / picture.naturalHeight) || 1}`);
}

export const renderFace = (view: QuizView, face: Face, pair: number) =>
  isOnlyHeard(view, face) ? listenButton(view, face) : renderDeckFace(view, { face, pair });

/** What a screen reader says of it. It does not talk over a recording, or give it away. */
export const phraseOf = (view: QuizView, face: Face, pair: number) =>
  isOnlyHeard(view, face) ? '' : wordsOf(view, { face, pair });
