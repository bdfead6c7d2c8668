import type { ReactiveController, ReactiveElement } from 'lit';
import { setState } from '../../page/states.js';

/** Marks a game that is well out of view, so that its styles can keep it out of others' painting. */
export class OutOfViewMarker implements ReactiveController {
  #host: ReactiveElement;
  #observer: IntersectionObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected() {
    const mark = (entries: IntersectionObserverEntry[]) =>
      setState(this.#host, '--far', !entries.at(-1)!.isIntersecting);
    this.#observer = new IntersectionObserver(mark, { rootMargin: '25%' });
    this.#observer.observe(this.#host);
  }

  hostDisconnected() {
    this.#observer?.disconnect();
  }
}
