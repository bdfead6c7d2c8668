// What the answers to "Where will it go?" are made of.
import { html, nothing } from 'lit';
import type { Answer } from '../../answers/types.ts';
import type { Embed } from '../../outputs/embed.ts';
import { linkedMedia, linkedPaths } from '../../outputs/media.ts';
import type { Store } from '../../project/store.ts';
import { copy } from '../../transfer.ts';
import { caution, folded } from '../fields.ts';
import type { Task } from '../task-button.ts';
import '../task-button.ts';

export interface Destination {
  name: string;
  about: string;
  /** The game is a page of its own there, so it has no page to take its language from. */
  standsAlone?: boolean;
  /** It gives an address on this site, which the one-file builder does not have. */
  needsSite?: boolean;
  /** Whether it is offered to an answer that does not list it. It is, where this is left out. */
  suits?(answer: Answer): boolean;
  answer(store: Store, embed: Embed): unknown;
}

/** Writing and laying out more than this, at every keystroke, makes typing lag. */
const MOST_SHOWN = { pairs: 100, characters: 12_000 };
const MOST_NAMED = 30;

/** Numbered things to do. One that does not apply is `nothing`. */
export const steps = (...all: unknown[]) =>
  html`<ol class="to-do">
    ${all.map((one) => (one === nothing ? one : html`<li><div class="stack">${one}</div></li>`))}
  </ol>`;

export const action = (label: string, task: Task, isPrimary = false) =>
  html`<task-button ?primary=${isPrimary} label=${label} .task=${task}></task-button>`;

const selectAll = ({ target }: Event) => (target as HTMLTextAreaElement).select();

/** Text to take away, with its copy button. For a long list it is written only when it is copied. */
export function copyable(name: string, embed: Embed, write: () => string) {
  const text = embed.pairs.length > MOST_SHOWN.pairs ? undefined : write();
  const shown =
    text && text.length <= MOST_SHOWN.characters
      ? html`<textarea
          class="code"
          readonly
          rows="3"
          aria-label="The ${name}"
          .value=${text}
          @focus=${selectAll}
        ></textarea>`
      : html`<p class="note">
          The ${name} is too long to show here. The button copies all of it.
        </p>`;
  return html`${action(`Copy the ${name}`, () => copy(write()), true)}
  ${folded(`Show the ${name}`, false, shown)}`;
}

export function named(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** For an output that carries its files: what it cannot carry. */
export function mediaLeftBehind(embed: Embed) {
  const paths = linkedPaths(embed);
  const online = linkedMedia(embed).length - paths.length;
  return [
    caution(
      online > 0 &&
        `Pictures and sounds that were given by address (${online}) stay there, and need a connection.`,
    ),
    caution(
      paths.length > 0 &&
        `These addresses name no site, so they will not be found: ${named(paths)}. Add the files to the cards, or give their whole addresses.`,
    ),
  ];
}
