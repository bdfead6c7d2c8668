// The hand-ins that this browser holds, and what came of the latest change to them.
import { createStore, get, update } from 'idb-keyval';
import { Refusal } from '../project/limits.ts';
import { count, counted } from '../wording.ts';
import type { HandIn, Reading } from './hand-in.ts';
import { merge, rosterOf, type Entry } from './roster.ts';

const NAME = 'memory-games-results';
const KEY = 'hand-ins';

const database = createStore(NAME, KEY);

/** A platform names its folders after the students, so what was skipped lasts only as the tab. */
function skippedInTab(skipped?: string[]): string[] {
  try {
    if (skipped) sessionStorage.setItem(NAME, JSON.stringify(skipped));
    return JSON.parse(sessionStorage.getItem(NAME) ?? '[]');
  } catch {
    return skipped ?? [];
  }
}

export class Collection {
  roster: Entry[] = [];
  skipped = skippedInTab();
  news = '';
  isSaved = true;
  /** What "Start again" took away, until the next change. */
  cleared: HandIn[] | undefined;

  private handIns: HandIn[] = [];
  private otherTabs = new BroadcastChannel(NAME);

  constructor(private draw: () => void) {
    this.otherTabs.onmessage = () => this.load();
  }

  async load() {
    try {
      if (this.isSaved) this.hold((await get(KEY, database)) ?? []);
    } catch {
      this.isSaved = false;
    }
    this.draw();
  }

  say(news: string) {
    this.news = news;
    this.draw();
  }

  async add({ handIns, skipped }: Reading) {
    this.skipped = skippedInTab([...new Set([...skipped, ...this.skipped])]);
    let added = 0;
    try {
      await this.change((kept) => {
        const merged = merge(kept, handIns);
        added = merged.length - kept.length;
        return merged;
      });
    } catch (error) {
      return this.say((error as Refusal).message);
    }
    const known = handIns.length - added;
    const sentences = [
      `Added ${counted(added, 'hand-in')}.`,
      known && `${count(known)} ${known === 1 ? 'was' : 'were'} already here.`,
      skipped.length && `Skipped ${count(skipped.length)}.`,
    ];
    this.say(sentences.filter(Boolean).join(' '));
  }

  async leaveOut({ number }: Entry, isLeftOut: boolean) {
    await this.change((kept) =>
      kept.map((it, at) => (at + 1 === number ? { ...it, isLeftOut } : it)),
    );
    this.say(isLeftOut ? 'Left out of the charts.' : 'Counted again.');
  }

  async clear() {
    const { handIns } = this;
    await this.change(() => []);
    this.cleared = handIns;
    this.skipped = skippedInTab([]);
    this.say(`Removed ${counted(handIns.length, 'hand-in')}.`);
  }

  forgetSkipped() {
    this.skipped = skippedInTab([]);
    this.draw();
  }

  /** Edits what is stored by now, which another tab may have added to. */
  private async change(edit: (kept: HandIn[]) => HandIn[]) {
    let edited: HandIn[] | undefined;
    try {
      if (this.isSaved) await update<HandIn[]>(KEY, (kept = []) => (edited = edit(kept)), database);
      this.otherTabs.postMessage(null);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.isSaved = false;
    }
    this.hold(edited ?? edit(this.handIns));
    this.cleared = undefined;
  }

  private hold(handIns: HandIn[]) {
    this.handIns = handIns;
    this.roster = rosterOf(handIns);
  }
}
