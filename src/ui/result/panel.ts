import type { ReactiveElement } from 'lit';
import type { Stars } from '../../core/game.js';
import type { Translator } from '../../languages/messages.js';
import type { Result } from '../screen.js';
import type { CommonKey } from '../strings.js';
import { share, type Shared } from '../../features/share/share.js';
import { renderResult } from './view.js';
import { linesToShare, narrateResult } from './words.js';

interface Showing {
  t: Translator<CommonKey>;
  headings: string[];
  stars: Stars | undefined;
}

interface Frame {
  notify(key: CommonKey): void;
  renderAndFocus(selector: string): void;
}

/** A finished run's result, which remembers how it was shared. */
export class ResultPanel {
  #host: ReactiveElement;
  #frame: Frame;
  #shared: Shared | undefined;

  constructor(host: ReactiveElement, frame: Frame) {
    this.#host = host;
    this.#frame = frame;
  }

  /** The stage, and what is said of it. */
  draw(result: Result, { t, headings, stars }: Showing) {
    const share = () => this.#share(linesToShare(headings, result, stars));
    return {
      stage: renderResult(result, { t, stars, shared: this.#shared, share }),
      narration: narrateResult(t, result, stars),
    };
  }

  async #share(lines: string[]) {
    const shared = await share(this.#host, lines);
    // The player may have gone on while the clipboard was asked.
    if (!shared || !this.#host.renderRoot.querySelector('[part~=share]')) return;
    this.#shared = shared;
    if (shared.how === 'copied') this.#frame.notify('share.paste');
    else this.#frame.renderAndFocus('textarea');
  }
}
