import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { deckStyles } from '../../../src/decks/styles.ts';
import { drawFace } from '../../../src/decks/view.ts';
import { cards } from '../../../src/games/memory-match/styles/cards.ts';
import { reset } from '../../../src/ui/styles/reset.ts';
import { tokens as tokenStyles } from '../../../src/ui/styles/tokens.ts';
import { type } from '../../../src/ui/styles/type.ts';
import { addressOf, showsNotes, tokens, type Embed } from '../../outputs/embed.ts';
import type { Face } from '../../project/types.ts';

const layout = css`
  :host {
    display: block;
    font-family: system-ui, sans-serif;
  }
  ul {
    --_card: 6em;
    --_least: 6em;
    display: grid;
    grid-template-columns: repeat(auto-fill, 12.25em);
    justify-content: space-evenly;
    gap: 1em 0.75em;
    padding: 1em 0.25em;
    border: 1px solid var(--_border);
    border-radius: min(1.5 * var(--_radius), 32px);
    background: var(--_surface);
    color: var(--_text);
    container-type: inline-size;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 6em 6em;
    align-content: start;
    gap: 0.25em;
    content-visibility: auto;
    contain-intrinsic-block-size: auto 6em;
  }
  li p {
    grid-column: 1 / -1;
    color: var(--_muted);
    font-size: 0.8125em;
    overflow-wrap: anywhere;
  }
  li [part~='card'] {
    display: grid;
    min-height: 6em;
    border-radius: min(var(--_radius), 1em);
    outline-offset: -2px;
    color: var(--_on-tile);
  }
  li [part~='card']::before,
  li [part~='face'] {
    animation: none;
  }
`;

function card({ text, picture, audio, soundOnly }: Face, lang: string, embed: Embed) {
  const face = drawFace({
    part: 'face',
    src: picture && addressOf(picture, embed),
    loading: 'lazy',
    text,
    lang,
    isHeard: !!audio,
    isOnlyHeard: !!soundOnly,
  });
  if (!audio) return html`<div part="card face-up">${face}</div>`;
  const listen = () => void new Audio(addressOf(audio, embed)).play().catch(() => {});
  return html`<button part="card face-up" aria-label="Listen to ${text}" @click=${listen}>
    ${face}
  </button>`;
}

/** Every pair face up, for proofreading: drawn by the game's own code, in the chosen look. */
@customElement('all-faces')
export class AllFaces extends LitElement {
  static override styles = [reset, tokenStyles, type, cards, deckStyles, layout];

  @property({ attribute: false }) embed!: Embed;

  override willUpdate() {
    this.style.cssText = tokens(this.embed).join(';');
  }

  override render() {
    const { embed } = this;
    const { settings, pairs, cardBack } = embed;
    return html`<div class="root ${settings.theme}">
      <ul aria-label="All the pairs">
        ${pairs.map(
          ({ faces, note }) =>
            html`<li>
              ${card(faces[0], settings['front-lang'], embed)}
              ${card(faces[1], settings['back-lang'], embed)}
              ${note && showsNotes(embed) ? html`<p dir="auto">${note}</p>` : nothing}
            </li>`,
        )}
        ${
          cardBack
            ? html`<li>
                <div part="card"></div>
                <p>The back of each card</p>
              </li>`
            : nothing
        }
      </ul>
    </div>`;
  }
}

export const allFaces = (embed: Embed) => html`<all-faces .embed=${embed}></all-faces>`;

declare global {
  interface HTMLElementTagNameMap {
    'all-faces': AllFaces;
  }
}
