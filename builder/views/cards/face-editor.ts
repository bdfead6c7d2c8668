import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { isWebAddress } from '../../address.ts';
import { addToCard } from '../../import/files.ts';
import { withMedium } from '../../import/place-media.ts';
import { editFace, typeText } from '../../project/edits.ts';
import { isLocal, shownAt } from '../../project/media.ts';
import type { Store } from '../../project/store.ts';
import type { Face, Medium, MediumKind } from '../../project/types.ts';
import { checkbox, valueOf } from '../fields.ts';
import { fileButton } from '../file-button.ts';
import { MEDIA_ICON, PLAY_ICON, REMOVE_ICON } from '../icons.ts';
import { LightElement } from '../light-element.ts';

const KIND_NAMES = { picture: 'picture', audio: 'sound' };

const usable = (medium?: Medium) =>
  isLocal(medium) || isWebAddress(medium ?? '') ? shownAt(medium!) : undefined;

/** One card in the table: its text, and a drawer for its picture and sound. */
@customElement('face-editor')
export class FaceEditor extends LightElement {
  @property({ attribute: false }) store!: Store;
  @property({ attribute: false }) row = 0;
  @property({ attribute: false }) side = 0;
  @property({ attribute: false }) face!: Face;
  @property({ attribute: false }) faulty = false;
  @state() private isOpen = false;
  @state() private brokenPicture?: string;

  private get name() {
    return `Row ${this.row + 1}, ${this.side ? 'match' : 'card'}`;
  }

  private edit(change: (face: Face) => Face, field?: string) {
    editFace(this.store, this.row, this.side, change, field);
  }

  private play(address: string) {
    new Audio(address).play().catch(() => {
      this.store.say({ level: 'error', text: `${this.name}: no sound plays from that address.` });
    });
  }

  private medium(kind: MediumKind) {
    const medium = this.face[kind];
    const name = KIND_NAMES[kind];
    const onInput = (event: Event) =>
      this.edit((face) => withMedium(face, kind, valueOf(event) || undefined), kind);
    if (!isLocal(medium) && !this.face.wants?.[kind]) {
      return html`<input
        type="text"
        inputmode="url"
        aria-label="${this.name}, ${name} address"
        placeholder="or a ${name}’s address"
        .value=${live(medium ?? '')}
        @input=${onInput}
      />`;
    }
    const remove = () => {
      this.querySelector<HTMLElement>('[aria-expanded]')!.focus();
      this.edit((face) => withMedium(face, kind));
    };
    return html`<p class="attached">
      <span>${isLocal(medium) ? medium.name : `${this.face.wants![kind]} (missing)`}</span>
      <button class="icon" aria-label="${this.name}: remove the ${name}" @click=${remove}>
        ${REMOVE_ICON}
      </button>
    </p>`;
  }

  private drawer() {
    const { picture, audio, soundOnly } = this.face;
    const take = (files: File[]) => addToCard(this.store, this.row, this.side, files);
    return html`<div class="drawer" role="group" aria-label="${this.name}: files">
      ${fileButton('Choose a picture or sound', take, { accept: 'image/*,audio/*,.mp4,.webm' })}
      ${this.medium('picture')} ${this.medium('audio')}
      ${
        audio && !picture
          ? checkbox('Hide the text', !!soundOnly, (isOn) =>
              this.edit((face) => ({ ...face, soundOnly: isOn })),
            )
          : nothing
      }
    </div>`;
  }

  override render() {
    const { text, soundOnly } = this.face;
    const [picture, audio] = [usable(this.face.picture), usable(this.face.audio)];
    const isBroken = !!picture && picture === this.brokenPicture;
    const isAlt = !!this.face.picture || !!soundOnly;
    const onError = () => (this.brokenPicture = picture);
    return html`<div class="face ${isAlt ? 'alt' : ''}">
        ${isAlt ? html`<span class="caption" aria-hidden="true">Alt text, not on the card</span>` : nothing}
        <input
          type="text"
          dir="auto"
          aria-label=${isAlt ? `${this.name}, alt text` : this.name}
          aria-invalid=${this.faulty ? 'true' : 'false'}
          placeholder=${isAlt ? 'Describe it' : 'Words on the card'}
          .value=${live(text)}
          @input=${(event: Event) => typeText(this.store, this.row, this.side, valueOf(event))}
        />
        ${
          audio
            ? html`<button
                class="icon"
                aria-label="${this.name}: play"
                @click=${() => this.play(audio)}
              >
                ${PLAY_ICON}
              </button>`
            : nothing
        }
        <button
          class="icon"
          title="Add a picture or a sound"
          aria-label="${this.name}: picture or sound"
          aria-expanded=${this.isOpen ? 'true' : 'false'}
          @click=${() => (this.isOpen = !this.isOpen)}
        >
          ${
            picture && !isBroken
              ? html`<img
                  src=${picture}
                  alt=""
                  width="38"
                  height="38"
                  draggable="false"
                  @error=${onError}
                />`
              : MEDIA_ICON
          }
        </button>
      </div>
      ${this.isOpen ? this.drawer() : nothing}
      ${isBroken ? html`<p class="hint">No picture loads from here. Use the image’s own address.</p>` : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'face-editor': FaceEditor;
  }
}
