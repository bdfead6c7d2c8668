import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { icon, lineDrawing } from '../ui/icons.js';
import { inlineStyle, text as line } from '../ui/widgets.js';
import type { Translator } from '../languages/messages.js';
import { MOST_PAIRS } from './check.js';
import { isSoundAlone, measure, type Face } from './faces.js';
import type { PageDeck } from './page-deck.js';
import { MOST_DECKS } from './schedule.js';
import { renderPicture } from './picture.js';
import type { deckStrings } from './strings.js';

/** What faces are drawn from. */
export interface DeckView {
  t: Translator<keyof typeof deckStrings>;
  /** The language of a face that names none. */
  pageLang: string;
  pageDeck: PageDeck;
  isSoundOn: boolean;
}

/** A face, and its pair's place among those in play. */
export interface Card {
  pair: number;
  face: Face;
}

const SPEAKER_ICON = lineDrawing(
  'M3 9.5v5h4l5 4v-13l-5 4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12',
  'speaker',
);

/** Text is sized to fill about this many lines. */
const LINES = 1.6;

function words(text: string) {
  const { total, longestWord, isSymbol } = measure(text);
  const letters = Math.max(longestWord, isSymbol ? total : total / LINES);
  return html`<span
    class=${isSymbol ? 'words symbol' : 'words'}
    .style=${inlineStyle(`--_letters:${letters};--_word:${longestWord};--_square:${Math.sqrt(total)}`)}
    .textContent=${text}
  ></span>`;
}

/** What a face says in words. A picture or sound with no alt text goes by its pair's number. */
export function wordsOf({ t, pageLang }: DeckView, { face, pair }: Card) {
  if (face.text !== undefined) return { text: face.text, lang: face.lang || pageLang };
  return { text: face.alt || t.number(pair + 1), lang: pageLang };
}

/** A face as it is to be drawn. With `src`, the text is the picture's alt text. */
interface Drawn {
  part: string | undefined;
  text: string;
  lang: string;
  src: string | undefined;
  loading?: 'lazy';
  isHeard: boolean;
  isOnlyHeard: boolean;
}

/** Never machine-translated: both faces of a vocabulary pair would then read the same. */
export function drawFace({ part, text, lang, src, loading, isHeard, isOnlyHeard }: Drawn) {
  const content = src ? renderPicture(src, text, loading) : isOnlyHeard ? nothing : words(text);
  return html`<span
    part=${ifDefined(part)}
    class=${src ? 'picture' : isOnlyHeard ? 'sound' : isHeard ? 'voiced' : ''}
    lang=${ifDefined(lang || undefined)}
    dir="auto"
    translate="no"
    >${content}${isHeard ? SPEAKER_ICON : nothing}</span
  >`;
}

export function renderDeckFace(view: DeckView, card: Card, part?: string) {
  const { face } = card;
  const { files } = view.pageDeck;
  // Only a card on the board sounds. With sound off, a recording gives way to its alt text.
  const isHeard = !!part && view.isSoundOn && !!files.recordingOf(face);
  return drawFace({
    ...wordsOf(view, card),
    part,
    src: files.pictureOf(face) && face.src,
    isHeard,
    isOnlyHeard: isHeard && isSoundAlone(face),
  });
}

function languageName(lang: string, inLang: string) {
  try {
    return new Intl.DisplayNames(inLang, { type: 'language' }).of(lang.replace(/_/g, '-'))!;
  } catch {
    // The page's tag is malformed.
    return lang;
  }
}

/** Why a card has just stayed silent, in words. */
export const noVoiceNote = ({ t, pageDeck: { voice } }: DeckView) =>
  voice.missing && t('deck.noVoice', { language: languageName(voice.missing.lang, t.lang) });

/** What play waits for, in words. */
export const loadingNote = ({ t, pageDeck: { files } }: DeckView) =>
  files.awaited && t(files.awaited === 'src' ? 'match.loading' : 'match.loadingSounds');

/** The screen of a deck that cannot be played. Empty while the page is still being read. */
export function unplayable({ t, pageDeck }: DeckView) {
  const problem = pageDeck.source.current?.problems.at(-1)?.code;
  const reason = pageDeck.source.hasTooMany
    ? t('match.tooManyDecks', { n: MOST_DECKS })
    : t(problem === 'deck-too-large' ? 'match.tooLarge' : 'match.tooSmall', { n: MOST_PAIRS });
  return {
    id: 'unplayable',
    stage: problem
      ? html`<div part="error" class="fill">
          ${icon('wrong')} ${line(t('match.unplayable'), 'title')} ${line(reason)}
        </div>`
      : nothing,
    narration: problem ? [reason] : [],
  };
}
