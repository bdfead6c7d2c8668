// Fields for the settings that are typed.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { fullAddress, usableAddress, usableLink } from '../address.ts';
import { BUILDER_OPTIONS, MOST_LETTERS } from '../project/settings.ts';
import type { Store } from '../project/store.ts';
import { field, valueOf, warning, type Labelled } from './fields.ts';

interface Text extends Labelled {
  placeholder?: string;
  maxLength?: number;
  isNumber?: boolean;
}

export const textSetting = (store: Store, name: string, text: Text) =>
  field(
    name,
    text,
    html`<input
      id=${name}
      type="text"
      dir="auto"
      inputmode=${text.isNumber ? 'numeric' : 'text'}
      autocomplete="off"
      maxlength=${text.maxLength ?? MOST_LETTERS.text}
      placeholder=${text.placeholder ?? ''}
      aria-describedby="${name}-hint"
      .value=${live(store.settings[name] ?? '')}
      @input=${(event: Event) => store.set({ [name]: valueOf(event) })}
    />`,
  );

/** How an address is read, where that is not as it was typed. */
export function addressRemark(typed: string, usable = usableAddress): string | undefined {
  if (!typed.trim() || usable(typed) === typed.trim()) return undefined;
  return usable(typed)
    ? `Read as ${fullAddress(typed)}`
    : 'That is not a web address, so it is not used. It should begin with https:// or a slash.';
}

export function addressSetting(
  store: Store,
  name: keyof typeof BUILDER_OPTIONS,
  text: Partial<Text> = {},
) {
  const { label } = BUILDER_OPTIONS[name];
  return html`<div class="stack">
    ${textSetting(store, name, { label, maxLength: MOST_LETTERS.address, ...text })}
    ${warning(addressRemark(store.settings[name], name.endsWith('-link') ? usableLink : undefined))}
  </div>`;
}
