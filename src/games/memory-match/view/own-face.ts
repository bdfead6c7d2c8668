import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { lineDrawing } from '../../../ui/icons.js';
import { inlineStyle } from '../../../ui/widgets.js';
import { isSoundAlone } from '../rules/faces.js';
import { measure } from '../rules/layout.js';
import type { Card } from '../rules/state.js';
import type { MatchView } from './types.js';
import { wordsOf } from './words.js';

const SPEAKER_ICON = lineDrawing(
  'M3 9.5v5h4l5 4v-13l-5 4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12',
  'speaker',
);

/** Text is sized to fill about this many lines. */
const LINES = 1.6;
/** A picture that is longer than this against its width would lose too much to a square. */
const LONGEST_CROPPED = 1.8;
const DRAWING = /^data:image\/svg|\.svg([?#]|$)/i;

function fitOf({ src, naturalWidth: width, naturalHeight: height }: HTMLImageElement) {
  const isCropped = Math.max(width / height, height / width) <= LONGEST_CROPPED;
  return isCropped && !DRAWING.test(src) ? 'photo' : 'drawing';
}

function words(text: string) {
  const { total, longestWord, isSymbol } = measure(text);
  const letters = Math.max(longestWord, isSymbol ? total : total / LINES);
  return html`<span
    class=${isSymbol ? 'words symbol' : 'words'}
    .style=${inlineStyle(`--_letters:${letters};--_word:${longestWord};--_square:${Math.sqrt(total)}`)}
    .textContent=${text}
  ></span>`;
}

/** Never machine-translated: both faces of a vocabulary pair would then read the same. */
export function renderOwnFace(view: MatchView, card: Card, part?: string) {
  const { face } = card;
  const { text, lang } = wordsOf(view, card);
  const picture = view.ownDeck!.files.pictureOf(face);
  // Only a card on the board sounds. With sound off, a recording gives way to its alt text.
  const isHeard = !!part && view.isSoundOn && !!view.ownDeck!.files.recordingOf(face);
  const isOnlyHeard = isHeard && isSoundAlone(face);
  const content = () => {
    if (picture) return html`<img src=${face.src!} alt=${text} draggable="false" />`;
    return isOnlyHeard ? nothing : words(text);
  };
  return html`<span
    part=${ifDefined(part)}
    class=${picture ? fitOf(picture) : isOnlyHeard ? 'sound' : ''}
    lang=${ifDefined(lang || undefined)}
    dir="auto"
    translate="no"
    >${content()}${isHeard ? SPEAKER_ICON : nothing}</span
  >`;
}
