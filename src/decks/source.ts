import type { ReactiveController, ReactiveElement } from 'lit';
import { isParsed, warn } from '../page/dom.js';
import { slottedChildren } from '../ui/light-children.js';
import { MOST_DECKS, scheduleOf, type ScheduledDeck } from './schedule.js';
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

/** Follows the `deck` property, else the day's `slot="deck"` child, and reports each problem once. */
export class DeckSource implements ReactiveController {
  #host: Host;
  #report: (problem: Problem) => void;
  #asksQuestions: boolean;
  #observer = new MutationObserver(() => this.invalidate());
  #checked: CheckedDeck | undefined;
  #isStale = true;
  #hasNotes = false;
  #unreported: Problem[] = [];
  #dateProblems: Problem[] = [];
  #day: () => number;
  #schedule = scheduleOf([]);
  #count = 0;
  #scheduled: ScheduledDeck | undefined;

  constructor(
    host: Host,
    day: () => number,
    report: (problem: Problem) => void,
    asksQuestions: boolean,
  ) {
    this.#day = day;
    this.#host = host;
    this.#report = report;
    this.#asksQuestions = asksQuestions;
    host.addController(this);
  }

  /** Its `deck` stays the same object for as long as the content is the same. */
  get current(): CheckedDeck | undefined {
    const { notes } = this.#host;
    const isEdited = this.#observer.takeRecords().length > 0 || this.#isStale;
    if (isEdited) this.#readSchedule();
    const scheduled = this.#schedule.on(this.#day());
    if (isEdited || notes !== this.#hasNotes || scheduled !== this.#scheduled) {
      this.#isStale = false;
      this.#hasNotes = notes;
      this.#scheduled = scheduled;
      const [before, now] = [this.#checked, this.#read()];
      const isSame =
        before && before.deck.id === now?.deck.id && extrasOf(before) === extrasOf(now);
      if (!isSame || describe(before) !== describe(now)) this.#unreported = now?.problems ?? [];
      this.#checked = isSame ? { ...now, deck: before.deck } : now;
    }
    return this.#checked;
  }

  /** The first day of the deck that `current` gave, and its title, where it has them. */
  get dated() {
    const heading = this.#scheduled?.child.getAttribute('data-heading')?.trim();
    return { day: this.#scheduled?.day, heading: heading || undefined };
  }

  get hasTooMany() {
    return this.#count > MOST_DECKS;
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
    const problems = [...this.#dateProblems.splice(0), ...this.#unreported];
    this.#unreported = [];
    for (const problem of problems) {
      warn(problem.message);
      this.#report(problem);
    }
  }

  #readSchedule() {
    const children = this.#host.deck == null ? slottedChildren(this.#host, 'deck') : [];
    const before = this.#schedule.faults;
    this.#count = children.length;
    this.#schedule = scheduleOf(this.hasTooMany ? [] : children);
    const news = this.#schedule.faults.filter((fault) => !before.includes(fault));
    this.#dateProblems.push(...news.map((message) => ({ code: 'deck-date' as const, message })));
  }

  #read(): CheckedDeck | undefined {
    const [host, child] = [this.#host, this.#scheduled?.child];
    if (host.deck != null) return this.#check(rowsOfProperty(host.deck));
    if (this.hasTooMany) {
      const message = `The game has more than ${MOST_DECKS} decks.`;
      return { deck: { ...STILL_PARSING.deck }, problems: [{ code: 'deck-too-large', message }] };
    }
    if (!this.#count && !this.#asksQuestions) return undefined;
    // The day's own deck may be among those still to come.
    if (!isParsed(child && this.#count === 1 && !this.#scheduled!.day ? child : host))
      return STILL_PARSING;
    if (child) return this.#check(rowsOfMarkup(child));
    return this.#asksQuestions ? this.#check([]) : undefined;
  }

  /** Without `notes`, a third column is none of the game's business. */
  #check(rows: Row[]) {
    const withoutNote = ({ number, faces, fault }: Row): Row => ({
      number,
      faces: faces.slice(0, 2),
      fault: fault === 'formula' ? fault : undefined,
    });
    return checkDeck(this.#hasNotes ? rows : rows.map(withoutNote), this.#asksQuestions);
  }

  #parsed = () => {
    if (this.#checked?.deck === STILL_PARSING.deck) this.invalidate();
  };

  invalidate = () => {
    this.#isStale = true;
    this.#host.requestUpdate();
  };
}
