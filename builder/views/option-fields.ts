// A field for any option, drawn from its definition.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { range } from '../../src/core/list.ts';
import type { Option } from '../../src/core/options.ts';
import type { Wording } from '../answers/types.ts';
import { allowedValue } from '../project/settings.ts';
import type { Store } from '../project/store.ts';
import { checkbox, isChecked, select, warning } from './fields.ts';
import { textSetting } from './text-settings.ts';

/** What a label leaves unsaid. An option needs no entry here. */
const HINTS: Record<string, string> = {
  pairs: 'A longer list is played set by set.',
  speak: 'Uses a voice on the player’s device.',
  notes: 'From the table’s notes.',
  sides: 'The two columns lie in separate halves of the board.',
  players: 'Such as 2, or “Foxes, Owls”.',
  protocol: 'Lab: two trials at each length, for Number Span and Corsi Blocks.',
  seed: 'Any word gives everyone the same deal.',
  series: 'Names this game in your tracker, and keeps its players’ results apart from others.',
  resume: 'Stores the deal, the moves and the time in the player’s browser, and no name.',
  fit: 'For a box or frame that has a height. A file, link or course always fills its window.',
  'boss-key': 'Escape, pressed twice, puts up a spreadsheet.',
  storage: 'They never leave the player’s device.',
  namespace: 'Games in different namespaces keep separate records.',
  analytics: 'Tick the tracker that your site already has, if any.',
  track: 'With none ticked, they hear of starts and ends.',
};

/** Past this, a number is typed and not picked. */
const MOST_IN_MENU = 50;

/** The option, in the words that it is shown with. */
type Worded = Option & Wording;

function textField(store: Store, name: string, option: Worded) {
  const { label, hint, placeholder = String(option.fallback ?? '') } = option;
  const typed = store.settings[name]?.trim();
  let allowed: string | undefined;
  if (typed) option.parse(typed, (values) => void (allowed = values));
  return html`<div class="stack">
    ${textSetting(store, name, { label, hint, placeholder, isNumber: option.kind === 'number' })}
    ${warning(allowed && `That is not used. It can be ${allowed}.`)}
  </div>`;
}

function selectField(store: Store, name: string, option: Worded, values: [string, string][]) {
  const usual = String(option.fallback ?? '');
  return select(
    name,
    option,
    usual ? values : [['', option.placeholder ?? 'The player chooses'], ...values],
    allowedValue(option, store.settings[name] ?? '') || usual,
    (value) => store.set({ [name]: value === usual ? '' : allowedValue(option, value) }),
  );
}

const choiceField = (store: Store, name: string, option: Worded) =>
  selectField(store, name, option, Object.entries(option.values ?? {}));

function numberField(store: Store, name: string, option: Worded) {
  const { lowest = 0, highest = Infinity } = option;
  if (highest - lowest > MOST_IN_MENU) return textField(store, name, option);
  const numbers = range(highest - lowest + 1).map((step) => String(lowest + step));
  return selectField(
    store,
    name,
    option,
    numbers.map((number) => [number, number]),
  );
}

function listField(store: Store, name: string, { label, hint, values = {} }: Worded) {
  const chosen = store.settings[name]?.split(' ') ?? [];
  const toggle = (toggled: string) => (on: boolean) => {
    const names = Object.keys(values).filter((it) => (it === toggled ? on : chosen.includes(it)));
    store.set({ [name]: names.join(' ') });
  };
  // "None" overrules a shell further out, and an output has only one.
  const offered = Object.entries(values).filter(([value]) => value !== 'none');
  return html`<fieldset class="field wide">
    <legend>${label}</legend>
    <p class="hint">${hint}</p>
    <div class="checks">
      ${offered.map(([value, text]) => checkbox(text, chosen.includes(value), toggle(value)))}
    </div>
  </fieldset>`;
}

const flagField = (store: Store, name: string, { label, hint }: Worded) =>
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
    <p class="hint" id="${name}-hint">${hint}</p>
  </div>`;

const BY_KIND = {
  choice: choiceField,
  number: numberField,
  text: textField,
  list: listField,
  flag: flagField,
};

export const optionField = (store: Store, name: string, option: Option, words: Wording = {}) =>
  BY_KIND[option.kind](store, name, { hint: HINTS[name], ...option, ...words });
