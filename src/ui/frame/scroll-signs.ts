import type { ReactiveController, ReactiveElement } from 'lit';

/** Less than this is only the space under the last line. */
const LEAST_HIDDEN_PX = 6;

function mark(pane: Element) {
  const hidden = pane.scrollHeight - pane.clientHeight - pane.scrollTop;
  pane.toggleAttribute('data-more', hidden >= LEAST_HIDDEN_PX);
}

const onScroll = ({ target }: Event) => mark(target as Element);

/** Marks each pane that has more below its edge. A phone shows no scrollbar to say so. */
export class ScrollSigns implements ReactiveController {
  #host: ReactiveElement;
  #observer: ResizeObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected() {
    if (this.#host.hasUpdated) this.hostUpdated();
  }

  /** An observer reports each new target once, after layout, so nothing is measured here. */
  hostUpdated() {
    this.#observer?.disconnect();
    for (const pane of this.#host.renderRoot.querySelectorAll('.summary, .fill')) {
      this.#observer ??= new ResizeObserver((all) => all.forEach(({ target }) => mark(target)));
      this.#observer.observe(pane);
      pane.addEventListener('scroll', onScroll);
    }
  }

  hostDisconnected() {
    this.#observer?.disconnect();
  }
}
