import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { IS_ONE_FILE } from '../../site/files.ts';
import { embedOf, type Embed } from '../../outputs/embed.ts';
import { obstacleTo } from '../../project/deck.ts';
import type { Store } from '../../project/store.ts';
import { counted } from '../../wording.ts';
import { step, tiles } from '../fields.ts';
import { course, file, paper, siteBuilder } from './files.ts';
import { colleague, link } from './links.ts';
import type { Destination } from './parts.ts';
import { ownSite, strictEditor, wordpress } from './sites.ts';

const DESTINATIONS = [
  ...[file, link, paper, course],
  ...[wordpress, ownSite, siteBuilder, strictEditor, colleague],
].filter((destination) => !IS_ONE_FILE || ![link, colleague].includes(destination));

const MOST_ROWS_NAMED = 10;

/** It is no part of the project: one project goes to many places. */
let chosen: Destination | undefined;

function rowsLeftOut({ deck: { leftOut } }: Store, { pairs }: Embed) {
  if (!pairs.length || !leftOut.length) return nothing;
  const others = leftOut.length - MOST_ROWS_NAMED;
  return html`<div class="note check">
    <b
      >The game has ${counted(pairs.length, 'pair')}, and leaves out
      ${counted(leftOut.length, 'row')}.</b
    >
    <ul>
      ${leftOut.slice(0, MOST_ROWS_NAMED).map(({ text }) => html`<li>${text}</li>`)}
      ${others > 0 ? html`<li>The table marks ${counted(others, 'other')}.</li>` : nothing}
    </ul>
  </div>`;
}

function answer(store: Store, destination: Destination) {
  const embed = embedOf(store.project, store.deck, store.deckHeight);
  // Unfinished work can still be sent on.
  const obstacle = destination !== colleague && obstacleTo(store.settings, store.deck);
  return html`<section class="answer stack" aria-labelledby="answer">
    <h3 id="answer">${destination.name}</h3>
    ${
      obstacle
        ? html`<p class="note error">${obstacle} Mend the cards above, or clear them.</p>`
        : [
            destination === colleague ? nothing : rowsLeftOut(store, embed),
            destination.answer(store, embed),
          ]
    }
  </section>`;
}

export function publishStep(store: Store) {
  const options = DESTINATIONS.map((destination) => ({
    content: html`<b>${destination.name}</b> <span class="hint">${destination.about}</span>`,
    checked: destination === chosen,
    choose() {
      chosen = destination;
      store.redraw();
    },
  }));
  return step(
    'Where will it go?',
    html`<div class="publish">
      ${tiles('destinations', 'Where it will go', options)}
      ${chosen ? keyed(chosen, answer(store, chosen)) : nothing}
    </div>`,
  );
}
