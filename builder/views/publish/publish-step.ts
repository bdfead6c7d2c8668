import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { answerOf } from '../../answers/index.ts';
import { openQuestions } from '../../import/remarks.ts';
import { embedOf, withSettings, type Embed } from '../../outputs/embed.ts';
import { playLink } from '../../outputs/play-link.ts';
import { lacksScore, NO_PRIZE, promisesInVain } from '../../project/closing.ts';
import { obstacleTo } from '../../project/deck.ts';
import { sampleFor } from '../../project/sample.ts';
import type { Store } from '../../project/store.ts';
import { counted } from '../../wording.ts';
import { NO_SCORE } from '../closing-fields.ts';
import { caution, folded, tiles } from '../fields.ts';
import '../preview/event-log.ts';
import { destinationsOf } from './destinations.ts';
import { languageField, languageFor } from './language.ts';
import { colleague, link } from './links.ts';
import type { Destination } from './parts.ts';
import { forTheClass } from './practical.ts';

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

/** The one that the user chose, or else the answer's first. */
export function destinationOf({ settings }: Store): Destination {
  const { own, others } = destinationsOf(answerOf(settings));
  return [...own, ...others].find((one) => one === chosen) ?? own[0]!;
}

function instructions(store: Store, destination: Destination) {
  const { project, settings, deck } = store;
  const lang = languageFor(destination, settings);
  const embed = withSettings(embedOf(project, deck, store.deckHeight), { lang });
  // Unfinished work can still be sent on.
  if (destination === colleague) return destination.answer(store, embed);
  const obstacle = obstacleTo(settings, deck);
  if (obstacle)
    return html`<p class="note error">${obstacle} Mend the cards above, or clear them.</p>`;
  if (lacksScore(embed.settings)) return html`<p class="note error">${NO_SCORE}</p>`;
  return [
    caution(
      !!sampleFor(settings, deck) && 'This is the sample. It goes when you add cards of your own.',
    ),
    caution(
      !!embed.pairs.length &&
        openQuestions(store).length > 0 &&
        'There is a question about your list, above. Answer it first, or the cards may be wrong.',
    ),
    caution(promisesInVain(embed.settings) && NO_PRIZE),
    rowsLeftOut(store, embed),
    destination.answer(store, embed),
    forTheClass(embed, destination === link ? playLink(embed) : undefined),
  ];
}

function goToDestinations() {
  document.querySelector('.publish')!.scrollIntoView();
  document.querySelector<HTMLElement>('.destinations :checked')!.focus({ preventScroll: true });
}

export function publishStep(store: Store) {
  const { own, others } = destinationsOf(answerOf(store.settings));
  const present = destinationOf(store);
  const option = (destination: Destination) => ({
    content: html`<b>${destination.name}</b> <span class="hint">${destination.about}</span>`,
    checked: destination === present,
    choose() {
      chosen = destination;
      store.redraw();
    },
  });
  // The heading stays at the foot of the window until its step is reached, and leads there.
  return html`<h2 class="last-step">
      <button @click=${goToDestinations}>Where will it go?</button>
    </h2>
    <div class="publish stack">
      ${tiles('destinations', 'Where it will go', own.map(option))}
      ${folded('Somewhere else', others.includes(present), tiles('destinations', 'Other places', others.map(option)))}
      ${languageField(store, present)}
      ${keyed(
        present,
        html`<section class="answer stack" aria-labelledby="destination-name">
          <h3 id="destination-name" class="unseen">${present.name}</h3>
          ${instructions(store, present)}
        </section>`,
      )}
      <details class="folded engineers">
        <summary>For engineers</summary>
        <p class="hint">What the game in the preview tells its page.</p>
        <event-log></event-log>
      </details>
    </div>`;
}
