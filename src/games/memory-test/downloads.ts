import { nothing, type ReactiveElement } from 'lit';
import { selectable } from '../../kit.js';
import type { CsvFile } from './practical/csv-text.js';

/** Where the button that saved a file is. */
export type DownloadPlace = 'menu' | 'stage';

/**
 * Saves files. A sandboxed frame without `allow-downloads` drops one without a sign, and the frame
 * cannot see its own sandbox, so in any frame the file is also offered as text.
 */
export class Downloads {
  #host: ReactiveElement;
  #doubtful: { place: DownloadPlace; content: string } | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  async save(place: DownloadPlace, { name, content }: CsvFile) {
    const host = this.#host;
    const link = host.ownerDocument.createElement('a');
    link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(content)}`;
    link.download = name;
    link.click();

    const view = host.ownerDocument.defaultView;
    if (view === view?.top) return;
    this.#doubtful = { place, content };
    host.requestUpdate();
    await host.updateComplete;
    host.renderRoot.querySelector('textarea')?.focus();
  }

  textAt(place: DownloadPlace, label: string) {
    return this.#doubtful?.place === place ? selectable(label, this.#doubtful.content) : nothing;
  }

  forget() {
    this.#doubtful = undefined;
  }
}
