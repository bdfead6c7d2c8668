import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import {
  clashes,
  coloursFor,
  lookOf,
  presetOf,
  PRESETS,
  sixDigits,
  STANDARD_LOOK,
  type Look,
} from '../presets.ts';
import { FONTS, hasCardBacks, LOOK_OPTIONS, SHELL_OPTIONS } from '../project/options.ts';
import { allowedValue } from '../project/settings.ts';
import type { Store } from '../project/store.ts';
import { select, tiles, valueOf, warning, type Offer, type Offers } from './fields.ts';
import { optionField } from './option-fields.ts';

function swatch({ accent, surface, radius, font }: Look) {
  const style = {
    background: surface || STANDARD_LOOK.surface,
    color: accent || STANDARD_LOOK.accent,
    fontFamily: FONTS[font],
    '--corner': `${Number(radius || STANDARD_LOOK.radius) / 3}px`,
  };
  return html`<span class="swatch" style=${styleMap(style)}><i></i><i></i><i></i></span>`;
}

function colourField(store: Store, name: 'accent' | 'surface', label?: string) {
  const option = LOOK_OPTIONS[name];
  const colour = store.settings[name];
  const onCode = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const code = input.value
      .trim()
      .toLowerCase()
      .replace(/^(?=[^#])/, '#');
    const isValid = allowedValue(option, code) === code;
    input.setCustomValidity(isValid ? '' : 'Type a colour code such as #0b7a85.');
    if (input.reportValidity()) store.set({ [name]: code });
  };
  return html`<div class="field">
    <label for=${name}>${label ?? option.label}</label>
    <div class="colour">
      <input
        id=${name}
        type="color"
        .value=${live(sixDigits(colour || STANDARD_LOOK[name]))}
        @input=${(event: Event) => store.set({ [name]: valueOf(event) })}
      />
      <input
        type="text"
        aria-label="Code of the ${name === 'accent' ? 'accent' : 'background'}"
        placeholder="Automatic"
        spellcheck="false"
        .value=${colour}
        @change=${onCode}
      />
    </div>
  </div>`;
}

function themeField(store: Store) {
  const { settings } = store;
  const option = SHELL_OPTIONS.theme!;
  const choose = (value: string) => {
    const theme = allowedValue(option, value);
    store.set({ theme, ...coloursFor(theme, settings) });
  };
  const values = Object.entries(option.values!);
  return select('theme', { label: 'Light or dark' }, values, settings.theme || 'auto', choose);
}

const radiusField = (store: Store) =>
  html`<div class="field">
    <label for="radius">${LOOK_OPTIONS.radius.label}</label>
    <input
      id="radius"
      type="range"
      max=${LOOK_OPTIONS.radius.highest!}
      .value=${live(store.settings.radius || STANDARD_LOOK.radius)}
      @input=${(event: Event) => store.set({ radius: valueOf(event) })}
    />
  </div>`;

function presetField(store: Store) {
  const { settings } = store;
  const { surface, theme, radius, font } = settings;
  const presets = Object.entries(PRESETS).map(([name, preset]) => ({
    content: html`${swatch(lookOf(preset, theme))} <b>${name}</b>`,
    checked: preset === presetOf(settings) && preset.radius === radius && preset.font === font,
    choose: () => store.set(lookOf(preset, theme)),
  }));
  return html`<div class="stack wide">
    ${tiles('presets', 'Look', presets, true)}
    ${warning(clashes(surface, theme) && `Your background colour is not ${theme}, and it is the one that shows.`)}
  </div>`;
}

export function lookFields(store: Store): Offers {
  const { settings } = store;
  // What a preset sets is no choice to be named under "More".
  const own = (name: keyof Look, draw: Offer['draw']) => ({
    label: presetOf(settings) ? '' : LOOK_OPTIONS[name].label,
    draw,
  });
  const choice = (name: 'font' | 'backs', placeholder: string) =>
    own(name, () => optionField(store, name, LOOK_OPTIONS[name], { placeholder }));
  return {
    look: { label: 'Look', draw: () => presetField(store) },
    theme: { label: 'Light or dark', draw: () => themeField(store) },
    accent: own('accent', ({ label }) => colourField(store, 'accent', label)),
    surface: own('surface', () => colourField(store, 'surface')),
    font: choice('font', 'Same as my page'),
    radius: own('radius', () => radiusField(store)),
    backs: hasCardBacks(settings.game) ? choice('backs', 'In the accent colour') : undefined,
  };
}
