import type { ReactiveController, ReactiveElement } from 'lit';
import { cover } from './cover.js';
import { isRendered } from '../../page/dom.js';

const connected = new Set<PageCover>();

/** Who has swapped the tab's title, and what it was. */
let swap: { by: PageCover; original: string; shown: string } | undefined;

/**
 * Fills the viewport and swaps the tab's title. A manual popover, because a modal dialog is closed
 * by the very Escape that opened it, and a transformed ancestor traps `position: fixed`.
 */
export class PageCover implements ReactiveController {
  #host: ReactiveElement;
  #wanted: () => boolean;

  constructor(host: ReactiveElement, wanted: () => boolean) {
    this.#host = host;
    this.#wanted = wanted;
    host.addController(this);
  }

  /** Whether this is the first visible shell that asks to cover the page. */
  get isChosen() {
    const isCandidate = (other: PageCover) => other.#wanted() && isRendered(other.#host);
    const comesFirst = (other: PageCover) =>
      this.#host.compareDocumentPosition(other.#host) & this.#host.DOCUMENT_POSITION_PRECEDING;
    return (
      cover.raised &&
      isCandidate(this) &&
      ![...connected].some((other) => comesFirst(other) && isCandidate(other))
    );
  }

  hostConnected() {
    connected.add(this);
  }

  hostDisconnected() {
    connected.delete(this);
    this.#restoreTitle();
  }

  /** Opens the popover, or with none undoes the title. True where it has just opened. */
  show(popover: HTMLElement | null, title: string): boolean {
    if (!popover) this.#restoreTitle();
    if (!popover || popover.matches(':popover-open')) return false;
    const document = this.#host.ownerDocument;
    swap = { by: this, original: swap?.original ?? document.title, shown: title };
    document.title = title;
    popover.showPopover();
    popover.addEventListener('keydown', keepFocus);
    return true;
  }

  #restoreTitle() {
    if (swap?.by !== this) return;
    const document = this.#host.ownerDocument;
    // A title that the page has set meanwhile is the right one.
    if (document.title === swap.shown) document.title = swap.original;
    swap = undefined;
  }
}

/** The spreadsheet has one button, and what Tab would reach next is out of sight behind it. */
function keepFocus(event: KeyboardEvent) {
  const isSpreadsheet = !(event.currentTarget as Element).querySelector('slot');
  if (event.key === 'Tab' && isSpreadsheet) event.preventDefault();
}
