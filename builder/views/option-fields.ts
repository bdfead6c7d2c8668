// A field for any option, drawn from its definition.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { range } from '../../src/core/list.ts';
import type { Option, Options } from '../../src/core/options.ts';
import { allowedValue } from '../project/settings.ts';
import type { Store } from '../project/store.ts';
import { checkbox, folded, isChecked, select, warning } from './fields.ts';
import { textSetting } from './text-settings.ts';

/** What a label leaves unsaid. An option needs no entry here. */
const HINTS: Record<string, string> = {
  pairs: 'A longer list is played set by set.',
  speak: 'Uses a voice on the player’s device, in each column’s language.',
  notes: 'From the table’s notes.',
  sides: 'The two columns lie in separate halves of the board.',
  players: 'Such as 2, or “Foxes, Owls”.',
  protocol: 'Lab: two trials at each length, for Number Span and Corsi Blocks.',
  resume: 'Stores the deal, the moves and the time in the player’s browser, and no name.',
  fit: 'For a box or frame that has a height. A file, link or course always fills its window.',
  'boss-key': 'Escape, pressed twice, puts up a spreadsheet.',
  storage: 'They never leave the player’s device.',
  namespace: 'Games in different namespaces keep separate records.',
  analytics: 'Counts plays in a tracker that your site already has.',
};

function textField(store: Store, name: string, option: Option) {
  const typed = store.settings[name]?.trim();
  let allowed: string | undefined;
  if (typed) option.parse(typed, (values) => void (allowed = values));
  return html`<div class="stack">
    ${textSetting(store, name, { label: option.label, hint: HINTS[name], placeholder: String(option.fallback ?? '') })}
    ${warning(allowed && `That is not used. It can be ${allowed}.`)}
  </div>`;
}

function selectField(store: Store, name: string, option: Option, values: [string, string][]) {
  const usual = String(option.fallback ?? '');
  return select(
    name,
    { label: option.label, hint: HINTS[name] },
    usual ? values : [['', 'The player chooses'], ...values],
    store.settings[name] || usual,
    (value) => store.set({ [name]: value === usual ? '' : allowedValue(option, value) }),
  );
}

const choiceField = (store: Store, name: string, option: Option) =>
  selectField(store, name, option, Object.entries(option.values ?? {}));

function numberField(store: Store, name: string, option: Option) {
  const { lowest = 0, highest = 0 } = option;
  const numbers = range(highest - lowest + 1).map((step) => String(lowest + step));
  return selectField(
    store,
    name,
    option,
    numbers.map((number) => [number, number]),
  );
}

function listField(store: Store, name: string, { label, values = {} }: Option) {
  const chosen = store.settings[name]?.split(' ') ?? [];
  const toggle = (toggled: string) => (on: boolean) => {
    const names = Object.keys(values).filter((it) => (it === toggled ? on : chosen.includes(it)));
    store.set({ [name]: names.join(' ') });
  };
  // "None" overrules a shell further out, and an output has only one.
  const offered = Object.entries(values).filter(([value]) => value !== 'none');
  return html`<fieldset class="field wide">
    <legend>${label}</legend>
    <p class="hint">${HINTS[name]}</p>
    <div class="checks">
      ${offered.map(([value, text]) => checkbox(text, chosen.includes(value), toggle(value)))}
    </div>
  </fieldset>`;
}

export const flagField = (store: Store, name: string, { label }: Option) =>
  html`<div class="field flag">
    <label class="check">
      <input
        type="checkbox"
        aria-describedby="${name}-hint"
        .checked=${live(store.settings[name] === 'on')}
        @change=${(event: Event) => store.set({ [name]: isChecked(event) ? 'on' : '' })}
      />
      ${label}
    </label>
    <p class="hint" id="${name}-hint">${HINTS[name]}</p>
  </div>`;

type FieldView = (store: Store, name: string, option: Option) => unknown;

const BY_KIND: Record<Option['kind'], FieldView> = {
  choice: choiceField,
  number: numberField,
  text: textField,
  list: listField,
  flag: flagField,
};

/** A field for each option, with the rare ones folded under `more`. `own` has views by name. */
export function optionFields(
  store: Store,
  options: Options,
  more: string,
  own: Record<string, FieldView> = {},
) {
  function group(entries: [string, Option][]) {
    const isBox = ([name, { kind }]: [string, Option]) => kind === 'flag' && !own[name];
    const grid = (some: [string, Option][]) =>
      some.length
        ? html`<div class="fields">
            ${some.map(([name, option]) => (own[name] ?? BY_KIND[option.kind])(store, name, option))}
          </div>`
        : nothing;
    return [grid(entries.filter((entry) => !isBox(entry))), grid(entries.filter(isBox))];
  }
  const entries = Object.entries(options);
  const rare = entries.filter(([, option]) => option.rare);
  const isInUse = rare.some(([name]) => store.settings[name]);
  return html`${group(entries.filter(([, option]) => !option.rare))}
  ${rare.length ? folded(more, isInUse, group(rare)) : nothing}`;
}
