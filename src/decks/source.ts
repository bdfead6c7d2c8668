import type { ReactiveController, ReactiveElement } from 'lit';
import { isParsed, warn } from '../page/dom.js';
import { slottedChild } from '../ui/light-children.js';
import { rowsOfMarkup } from './markup.js';
import { checkDeck, rowsOfProperty, type CheckedDeck, type Row } from './check.js';

type Problem = CheckedDeck['problems'][number];

const STILL_PARSING: CheckedDeck = { deck: { id: '', pairs: [], notes: [] }, problems: [] };

const describe = (checked: CheckedDeck | undefined) =>
  checked?.problems.map(({ message }) => message).join();

/** What a deck holds besides all that its id stands for. */
const extrasOf = ({ deck }: CheckedDeck) =>
  JSON.stringify([deck.notes, deck.pairs.flat().map(({ audio }) => audio)]);

type Host = ReactiveElement & { deck: unknown; notes: boolean };

/** Follows the `deck` property, else the `slot="deck"` child, and reports each problem once. */
export class DeckSource implements ReactiveController {
  #host: Host;
  #report: (problem: Problem) => void;
  #observer = new MutationObserver(() => this.invalidate());
  #checked: CheckedDeck | undefined;
  #isStale = true;
  #hasNotes = false;
  #unreported: Problem[] = [];

  constructor(host: Host, report: (problem: Problem) => void) {
    this.#host = host;
    this.#report = report;
    host.addController(this);
  }

  /** Its `deck` stays the same object for as long as the content is the same. */
  get current(): CheckedDeck | undefined {
    const { notes } = this.#host;
    if (this.#observer.takeRecords().length || this.#isStale || notes !== this.#hasNotes) {
      this.#isStale = false;
      this.#hasNotes = notes;
      const [before, now] = [this.#checked, this.#read()];
      const isSame =
        before && before.deck.id === now?.deck.id && extrasOf(before) === extrasOf(now);
      if (!isSame || describe(before) !== describe(now)) this.#unreported = now?.problems ?? [];
      this.#checked = isSame ? { ...now, deck: before.deck } : now;
    }
    return this.#checked;
  }

  hostConnected() {
    const everything = { childList: true, subtree: true, characterData: true, attributes: true };
    this.#observer.observe(this.#host, everything);
    this.#host.ownerDocument.addEventListener('readystatechange', this.#parsed);
    this.invalidate();
  }

  hostDisconnected() {
    this.#observer.disconnect();
    this.#host.ownerDocument.removeEventListener('readystatechange', this.#parsed);
  }

  hostUpdated() {
    const problems = this.#unreported;
    this.#unreported = [];
    for (const problem of problems) {
      warn(problem.message);
      this.#report(problem);
    }
  }

  #read() {
    if (this.#host.deck != null) return this.#check(rowsOfProperty(this.#host.deck));
    const child = slottedChild(this.#host, 'deck');
    if (!child) return undefined;
    return isParsed(child) ? this.#check(rowsOfMarkup(child)) : STILL_PARSING;
  }

  /** Without `notes`, a third column is none of the game's business. */
  #check(rows: Row[]) {
    const withoutNote = ({ number, faces, fault }: Row): Row => ({
      number,
      faces: faces.slice(0, 2),
      fault: fault === 'formula' ? fault : undefined,
    });
    return checkDeck(this.#hasNotes ? rows : rows.map(withoutNote));
  }

  #parsed = () => {
    if (this.#checked?.deck === STILL_PARSING.deck) this.invalidate();
  };

  invalidate = () => {
    this.#isStale = true;
    this.#host.requestUpdate();
  };
}
