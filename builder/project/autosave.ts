// Ties a tab to its drafts: what it opens with, and when it saves. A tab writes only to a draft that
// it has claimed. Its edits to any other begin a copy, so no tab overwrites another's work.
import {
  claimDraft,
  deleteDrafts,
  listDrafts,
  loadDraft,
  newDraftKey,
  saveDraft,
  summarise,
  type Draft,
  type DraftKey,
} from './drafts.ts';
import { readFragment } from './link.ts';
import type { Store } from './store.ts';
import type { Project } from './types.ts';

/** A database that is blocked may never answer. */
const PATIENCE_MS = 3000;
/** In the tab's history, for a new game that has no draft yet. */
const NO_DRAFT = 'none';

export type Failure = 'full' | 'blocked';

const linkInAddress = () => (location.hash.includes('=') ? location.hash.slice(1) : '');

/** A project that this tab has opened. Undo and Redo can move between them. */
interface Work {
  latest: Project;
  /** What the draft holds, or what needs no saving: an empty game, or a link as it came. */
  kept?: Project;
  draft?: Draft;
  link?: string;
  /** Another tab, or the author, has changed or deleted the draft. */
  isDisplaced?: boolean;
  failed?: { project: Project; cause: Failure };
}

export class Autosave {
  /** Called when `status` may have changed, which is too often to draw the whole page. */
  onStatus = () => {};
  private drafts: Draft[] = [];
  private readonly works = new Map<Project['opening'], Work>();
  private readonly claimed = new Set<DraftKey>();
  private readonly tabs = new BroadcastChannel('memory-games-builder');
  private isBlocked = false;
  private isSaving = false;
  private isListOld = false;
  private followed = '';

  constructor(private readonly store: Store) {}

  /** The other drafts that hold anything, the newest first. */
  get earlier() {
    return this.drafts.filter(({ key, summary }) => summary && key !== this.work.draft?.key);
  }

  /** Why the present project is not being kept. */
  get failure(): Failure | undefined {
    return this.work.failed?.cause ?? (this.isBlocked ? 'blocked' : undefined);
  }

  /** Whether a project that Undo or Redo would bring back could not be saved. */
  get hasUnsavedOther() {
    return [...this.works.values()].some((work) => work.failed && work !== this.work);
  }

  get status(): 'saved' | 'saving' | 'failed' | undefined {
    if (this.failure) return 'failed';
    return this.isUnsaved(this.work) ? 'saving' : this.work.draft && 'saved';
  }

  /** The present project's. */
  private get work(): Work {
    const { project } = this.store;
    const work = this.works.get(project.opening) ?? {
      latest: project,
      kept: summarise(project) ? undefined : project,
    };
    this.works.set(project.opening, work);
    return Object.assign(work, { latest: project });
  }

  private get unsaved() {
    return [...new Set([this.work, ...this.works.values()])].filter((work) => this.isUnsaved(work));
  }

  private isUnsaved(work: Work) {
    return work.kept !== work.latest || (!!work.isDisplaced && work === this.work);
  }

  /** Opens the link in the address, else this tab's draft, else the newest. */
  async start() {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
    const resuming = this.resume();
    this.isBlocked = !(await Promise.race([resuming, patience]));
    this.follow();
    void resuming.then((hasAnswered) => {
      this.isBlocked = !hasAnswered;
      this.store.redraw();
    });

    const lookAgain = () => {
      this.isListOld = true;
      void this.save();
    };
    this.tabs.onmessage = lookAgain;
    // Nothing announces that the site's data was cleared, and a frozen tab hears nothing at all.
    addEventListener('focus', lookAgain);
    addEventListener('pageshow', ({ persisted }) => persisted && lookAgain());
    addEventListener('hashchange', () => this.follow());
    addEventListener('pagehide', () => void this.save());
    addEventListener('beforeunload', (event) => {
      void this.save();
      if (this.store.isImporting || this.unsaved.length) event.preventDefault();
    });
  }

  /** Called on every change. One that comes while saving is saved next. */
  async save() {
    const present = this.work;
    if (this.isSaving) return;
    this.isSaving = true;
    const before = this.shown;
    if (!this.isUnsaved(present)) present.failed = undefined;
    for (;;) {
      const next = this.unsaved.find(({ latest, failed }) => failed?.project !== latest);
      if (next) await this.write(next);
      else if (this.isListOld) await this.list();
      else break;
    }
    this.isSaving = false;
    this.remember();
    if (this.shown === before) this.onStatus();
    else this.store.redraw();
  }

  async reopen({ key }: Draft) {
    const opened = await this.load(key);
    if (!opened) return this.store.say({ level: 'error', text: 'That draft could not be opened.' });
    this.open('Draft opened', opened.project, { draft: opened.draft });
  }

  async delete(drafts: Draft[]) {
    try {
      await deleteDrafts(drafts);
    } catch {
      return this.store.say({ level: 'error', text: 'The browser refused to delete that.' });
    }
    this.tabs.postMessage('deleted');
    // There may be room now.
    for (const work of this.works.values()) work.failed = undefined;
    this.isListOld = true;
    await this.save();
    this.store.redraw();
  }

  /** All that the toolbar shows beside the status, to compare. */
  private get shown() {
    return JSON.stringify([this.failure, this.hasUnsavedOther, this.earlier]);
  }

  /** Gives whether the database answered. */
  private async resume() {
    try {
      this.drafts = await listDrafts();
    } catch {
      return false;
    }
    const untouched = this.store.project;
    const key: DraftKey | undefined = history.state?.draft ?? this.drafts[0]?.key;
    const opened = key && key !== NO_DRAFT && !linkInAddress() && (await this.load(key));
    // After a long wait, the author may have begun something else.
    if (opened && this.store.project === untouched && !this.store.history.undoLabel) {
      const { project, draft } = opened;
      this.store.history.present = project;
      this.works.set(project.opening, { latest: project, kept: project, draft });
    }
    return true;
  }

  private async load(key: DraftKey) {
    if (!this.claimed.has(key) && (await claimDraft(key))) this.claimed.add(key);
    return loadDraft(key).catch(() => undefined);
  }

  /** Opens a project that needs no saving until it is edited. */
  private open(label: string, project: Project, origin: Pick<Work, 'draft' | 'link'>) {
    this.store.open(label, project, (latest) =>
      this.works.set(latest.opening, { latest, kept: latest, ...origin }),
    );
  }

  private follow() {
    const link = (this.followed = linkInAddress());
    if (link) this.store.attempt(() => this.open('Link opened', readFragment(link), { link }));
  }

  private async write(work: Work) {
    const { latest, kept, draft } = work;
    const own = draft && !work.isDisplaced && this.claimed.has(draft.key) ? draft.key : undefined;
    const key = own ?? newDraftKey();
    try {
      const saving = saveDraft(key, latest, own ? kept : undefined);
      // Before any other tab can hear of it.
      if (!own) await Promise.all([saving, claimDraft(key)]);
      Object.assign(work, { draft: await saving, kept: latest, isDisplaced: false });
      work.failed = undefined;
      this.claimed.add(key);
      this.isListOld = true;
      this.tabs.postMessage('saved');
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      work.failed = { project: latest, cause: isFull ? 'full' : 'blocked' };
      this.isListOld ||= isFull;
    }
  }

  private async list() {
    this.isListOld = false;
    const known = [...this.works.values()];
    const drafts = await listDrafts().catch(() => undefined);
    this.isBlocked = !drafts;
    if (!drafts) return;
    this.drafts = drafts;
    const times = new Map(this.drafts.map(({ key, savedAt }) => [key, savedAt]));
    for (const work of known) {
      work.isDisplaced = !!work.draft && times.get(work.draft.key) !== work.draft.savedAt;
    }
  }

  /** Makes a reload open the present project: its draft, or else the link that it came as. */
  private remember() {
    // A link that has only just arrived is not yet open.
    if (linkInAddress() !== this.followed) return;
    const { draft, link = '' } = this.work;
    const key = draft?.key ?? (this.store.openings ? NO_DRAFT : history.state?.draft);
    const fragment = draft ? '' : link;
    if (key === history.state?.draft && fragment === this.followed) return;
    this.followed = fragment;
    const address = location.href.split('#')[0] + (fragment && `#${fragment}`);
    history.replaceState({ draft: key }, '', address);
  }
}
