import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { isBlankOn } from '../import/blank-picture.ts';
import { preparePhoto } from '../import/photo.ts';
import { STANDARD_LOOK } from '../presets.ts';
import { Refusal } from '../project/limits.ts';
import { isLocal, namer, shownAt } from '../project/media.ts';
import { LOOK_OPTIONS } from '../project/options.ts';
import { MOST_LETTERS } from '../project/settings.ts';
import type { Store } from '../project/store.ts';
import type { LocalFile } from '../project/types.ts';
import { select, valueOf, warning } from './fields.ts';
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
    store.edit('Card back changed', { cardBack: namer(store.project)(photo.file) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusal = error.message;
    store.redraw();
  }
}

const accentOf = ({ settings }: Store) => settings.accent || STANDARD_LOOK.accent;

function sample(store: Store, file: LocalFile) {
  const style = { background: accentOf(store), objectFit: store.settings['picture-fit'] || null };
  return html`<img
    class="card-back"
    src=${shownAt(file)}
    alt=${file.name}
    style=${styleMap(style)}
    @load=${() => store.redraw()}
  />`;
}

/** Judged from the sample on the page, once that has loaded. */
function blankRemark(store: Store) {
  const { cardBack } = store.project;
  const shown = document.querySelector<HTMLImageElement>('img.card-back');
  const isShown = isLocal(cardBack) && shown?.src === shownAt(cardBack) && shown.naturalWidth;
  return isShown && isBlankOn(accentOf(store), shown)
    ? 'That picture cannot be seen on the accent colour, so the backs would be blank.'
    : undefined;
}

export function fitField(store: Store) {
  const { label, values } = LOOK_OPTIONS['picture-fit'];
  return select(
    'picture-fit',
    { label, hint: 'Filling a card cuts a picture’s edges. “All faces” shows each one.' },
    [['', 'Whole, unless little is lost'], ...Object.entries(values!)],
    store.settings['picture-fit'],
    (fit) => store.set({ 'picture-fit': fit }),
  );
}

export function cardBackField(store: Store, label = 'A picture on the backs of the cards') {
  const { cardBack } = store.project;
  const typed = isLocal(cardBack) ? '' : (cardBack ?? '');
  const remove = ({ target }: Event) => {
    // This button is about to go.
    (target as Element).parentElement!.querySelector('input')!.focus();
    setAddress(store);
  };
  return html`<fieldset class="field wide">
    <legend>${label}</legend>
    <div class="actions">
      ${isLocal(cardBack) ? sample(store, cardBack) : nothing}
      ${fileButton('Choose a picture for the backs', ([file]) => setFile(store, file!), { accept: 'image/*', multiple: false })}
      ${cardBack ? html`<button class="button" @click=${remove}>Use the usual backs</button>` : nothing}
      <input
        aria-label="Or the address of one"
        id="card-back"
        type="text"
        placeholder="Or its address"
        maxlength=${MOST_LETTERS.address}
        .value=${live(typed)}
        @input=${(event: Event) => setAddress(store, valueOf(event))}
      />
    </div>
    ${warning(refusal ?? blankRemark(store) ?? addressRemark(typed))}
  </fieldset>`;
}
