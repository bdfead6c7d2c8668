import { html, nothing } from 'lit';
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
import { FONTS, gameOf, LOOK_OPTIONS, SHELL_OPTIONS } from '../project/options.ts';
import { allowedValue } from '../project/settings.ts';
import type { Store } from '../project/store.ts';
import { pictureFields } from './card-back.ts';
import { folded, select, step, tiles, valueOf, warning } from './fields.ts';

function swatch({ accent, surface, radius, font }: Look) {
  const style = {
    background: surface || STANDARD_LOOK.surface,
    color: accent || STANDARD_LOOK.accent,
    fontFamily: FONTS[font],
    '--corner': `${Number(radius || STANDARD_LOOK.radius) / 3}px`,
  };
  return html`<span class="swatch" style=${styleMap(style)}><i></i><i></i><i></i></span>`;
}

function colourField(store: Store, name: 'accent' | 'surface') {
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
    <label for=${name}>${option.label}</label>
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

function ownLookFields(store: Store) {
  const { font, radius } = LOOK_OPTIONS;
  return html`<p class="hint">
      Whatever colours you pick, the game works out text that can be read on them.
    </p>
    <div class="fields">
      ${colourField(store, 'accent')} ${colourField(store, 'surface')}
      ${select(
        'font',
        font,
        [['', 'Same as my page'], ...Object.entries(font.values!)],
        store.settings.font,
        (value) => store.set({ font: value }),
      )}
      <div class="field">
        <label for="radius">${radius.label}</label>
        <input
          id="radius"
          type="range"
          max=${radius.highest!}
          .value=${live(store.settings.radius || STANDARD_LOOK.radius)}
          @input=${(event: Event) => store.set({ radius: valueOf(event) })}
        />
      </div>
    </div>`;
}

export function lookStep(store: Store) {
  const { settings } = store;
  const { surface, theme, radius, font, game } = settings;
  const presets = Object.entries(PRESETS).map(([name, preset]) => ({
    content: html`${swatch(lookOf(preset, theme))} <b>${name}</b>`,
    checked: preset === presetOf(settings) && preset.radius === radius && preset.font === font,
    choose: () => store.set(lookOf(preset, theme)),
  }));
  const isOwn = !presets.some(({ checked }) => checked);
  return step(
    'Choose the look',
    html`${tiles('presets', 'Theme', presets)}
      <div class="fields">${themeField(store)}</div>
      ${warning(clashes(surface, theme) && `Your background colour is not ${theme}, and it is the one that shows.`)}
      ${folded('Your own colours and lettering', isOwn, ownLookFields(store))}
      ${gameOf(game).takesDeck ? pictureFields(store) : nothing}`,
  );
}
