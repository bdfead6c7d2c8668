import type { ReactiveElement } from 'lit';
import type { Stars } from '../../core/game.js';
import type { Translator } from '../../languages/messages.js';
import type { Result } from '../screen.js';
import type { CommonKey } from '../strings.js';
import { copy, share, type Shared } from '../../features/share/share.js';
import { textToShare } from '../../features/share/text.js';
import { renderResult } from './view.js';
import { narrateResult } from './words.js';

export type SharingHost = ReactiveElement & { shareText: string | null };

interface Showing {
  t: Translator<CommonKey>;
  headings: string[];
  stars: Stars | undefined;
  trackShare(): void;
}

interface Frame {
  notify(key: CommonKey): void;
  renderAndFocus(selector: string): void;
}

/** A finished run's result, which remembers how it was shared. */
export class ResultPanel {
  #host: SharingHost;
  #frame: Frame;
  #shared: Shared | undefined;
  #isCodeCopied = false;

  constructor(host: SharingHost, frame: Frame) {
    this.#host = host;
    this.#frame = frame;
  }

  /** The stage, and what is said of it. */
  draw(result: Result, { t, headings, stars, trackShare }: Showing) {
    const actions = {
      share: () => {
        trackShare();
        void this.#show(share(this.#host, textToShare(this.#host, headings, result, stars)));
      },
      copyCode: () => this.#copyCode(result.reward!.code!),
      isCodeCopied: this.#isCodeCopied,
      copy: () => this.#show(copy(this.#host, this.#shared!.text)),
    };
    return {
      stage: renderResult(result, { t, stars, shared: this.#shared, ...actions }),
      narration: narrateResult(t, result, stars),
    };
  }

  /** Where the clipboard is refused, the code is selected for the player to copy. */
  async #copyCode(code: string) {
    this.#isCodeCopied = (await copy(this.#host, code)).how === 'copied';
    const shown = this.#host.renderRoot.querySelector('[part=code]');
    if (!shown) return;
    if (this.#isCodeCopied) this.#frame.notify('share.copied');
    else this.#host.ownerDocument.getSelection()?.selectAllChildren(shown);
  }

  async #show(outcome: Promise<Shared | undefined>) {
    const shared = await outcome;
    // The player may have gone on while the clipboard was asked.
    if (!shared || !this.#host.renderRoot.querySelector('[part~=share]')) return;
    this.#shared = shared;
    if (shared.how === 'copied') this.#frame.notify('share.paste');
    else this.#frame.renderAndFocus(shared.how === 'offered' ? '.onward [part~=copy]' : 'textarea');
  }
}
