import { html } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';

export function fileButton(
  label: string,
  take: (files: File[]) => unknown,
  {
    accept,
    multiple = true,
    folder = false,
  }: { accept?: string; multiple?: boolean; folder?: boolean } = {},
) {
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const files = [...input.files!];
    // Cleared, so that choosing the same file again, once mended, counts as a change.
    input.value = '';
    if (files.length) take(files);
  };
  return html`<label class="button file">
    ${label}<input
      type="file"
      ?multiple=${multiple}
      .webkitdirectory=${folder}
      accept=${ifDefined(accept)}
      @change=${onChange}
    />
  </label>`;
}
