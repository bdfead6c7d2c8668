import { nothing, type ReactiveElement } from 'lit';
import { selectable } from '../../kit.js';
import type { CsvFile } from './csv.js';

type Kind = 'history' | 'trials';

/**
 * Saves files. A sandboxed frame without `allow-downloads` drops one without a sign, and the frame
 * cannot see its own sandbox, so in any frame the file is also offered as text.
 */
export class Downloads {
  #host: ReactiveElement;
  #doubtful: { kind: Kind; content: string } | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  async save(kind: Kind, { name, content }: CsvFile) {
    const host = this.#host;
    const link = host.ownerDocument.createElement('a');
    link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(content)}`;
    link.download = name;
    link.click();

    const view = host.ownerDocument.defaultView;
    if (view === view?.top) return;
    this.#doubtful = { kind, content };
    host.requestUpdate();
    await host.updateComplete;
    host.renderRoot.querySelector('textarea')?.focus();
  }

  textOf(kind: Kind, label: string) {
    return this.#doubtful?.kind === kind ? selectable(label, this.#doubtful.content) : nothing;
  }

  forget() {
    this.#doubtful = undefined;
  }
}
