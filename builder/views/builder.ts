import { html, nothing } from 'lit';
import type { Autosave } from '../project/autosave.ts';
import { gameOf } from '../project/options.ts';
import type { Store } from '../project/store.ts';
import { fieldsStep } from './answer-fields.ts';
import { listStep } from './cards/list-step.ts';
import { messages } from './messages.ts';
import { preview } from './preview/game-preview.ts';
import { languageFor } from './publish/language.ts';
import { destinationOf, publishStep } from './publish/publish-step.ts';
import { questionStep } from './question.ts';
import { toolbar } from './toolbar.ts';

export function builder(store: Store, autosave: Autosave) {
  const { takesDeck } = gameOf(store.settings.game);
  // The messages float. They come before the cards so that a keyboard is near their buttons.
  return html`<div class="workbench">
    <div class="steps">
      ${toolbar(store, autosave)} ${questionStep(store)} ${messages(store)}
      ${takesDeck ? listStep(store) : nothing} ${fieldsStep(store)} ${publishStep(store)}
    </div>
    ${preview(store, languageFor(destinationOf(store), store.settings))}
  </div>`;
}
