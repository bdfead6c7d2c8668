import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { preparePhoto } from '../import/photo.ts';
import { Refusal } from '../project/limits.ts';
import { isLocal, namer, shownAt } from '../project/media.ts';
import { MOST_LETTERS } from '../project/settings.ts';
import type { Store } from '../project/store.ts';
import { field, folded, valueOf, warning } from './fields.ts';
import { fileButton } from './file-button.ts';
import { addressRemark } from './text-settings.ts';

/** Why the last file was not taken. It is shown here, where the user is looking. */
let refusal: string | undefined;

function setAddress(store: Store, address = '') {
  refusal = undefined;
  store.edit('Card back changed', { cardBack: address || undefined }, 'card back');
}

async function setFile(store: Store, file: File) {
  refusal = undefined;
  try {
    const photo = await preparePhoto(file);
    store.edit('Card back changed', { cardBack: namer(store.project)(photo) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusal = error.message;
    store.redraw();
  }
}

export function cardBackFields(store: Store) {
  const { cardBack } = store.project;
  const typed = isLocal(cardBack) ? '' : (cardBack ?? '');
  const remove = ({ target }: Event) => {
    // This button is about to go.
    (target as Element).parentElement!.querySelector('input')!.focus();
    setAddress(store);
  };
  return folded(
    'A picture on the backs of the cards',
    !!cardBack,
    html`<div class="actions">
        ${isLocal(cardBack) ? html`<img class="card-back" src=${shownAt(cardBack)} alt=${cardBack.name} />` : nothing}
        ${fileButton('Choose a picture for the backs', ([file]) => setFile(store, file!), { accept: 'image/*', multiple: false })}
        ${cardBack ? html`<button class="button" @click=${remove}>Use the usual backs</button>` : nothing}
      </div>
      ${field(
        'card-back',
        { label: 'Or the address of one' },
        html`<input
          id="card-back"
          type="text"
          placeholder="https://"
          maxlength=${MOST_LETTERS.address}
          .value=${live(typed)}
          @input=${(event: Event) => setAddress(store, valueOf(event))}
        />`,
      )}
      ${warning(refusal ?? addressRemark(typed))}`,
  );
}
